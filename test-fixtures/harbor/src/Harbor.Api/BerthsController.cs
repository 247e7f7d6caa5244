using Harbor.Application;
using Harbor.Infrastructure;
using MediatR;
using Microsoft.AspNetCore.Mvc;

namespace Harbor.Api;

[ApiController]
[Route("berths")]
public sealed class BerthsController(ISender sender, HarborContext context) : ControllerBase
{
    [HttpGet("free")]
    public int CountFree() => context.Berths.Count(berth => berth.Occupant == null);

    [HttpPost]
    public async Task<IActionResult> Dock(DockVessel request, CancellationToken cancellationToken) =>
        await sender.Send(request, cancellationToken) is Guid berthId ? Ok(berthId) : Conflict();
}
