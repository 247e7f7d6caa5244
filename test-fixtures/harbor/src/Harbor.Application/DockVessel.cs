using Harbor.Domain.Berths;
using Harbor.Domain.Vessels;
using MediatR;

namespace Harbor.Application;

public sealed record DockVessel(string Name, decimal LengthInMetres) : IRequest<Guid?>;

public sealed class DockVesselHandler(IBerthRepository berths, IPilotService pilots) : IRequestHandler<DockVessel, Guid?>
{
    public async Task<Guid?> Handle(DockVessel request, CancellationToken cancellationToken)
    {
        var vessel = new Vessel(request.Name, request.LengthInMetres);
        var berth = (await berths.ListAsync(cancellationToken)).FirstOrDefault(b => b.CanTake(vessel));
        if (berth is null)
        {
            return null;
        }

        berth.Assign(vessel);
        await berths.SaveAsync(cancellationToken);
        pilots.RequestAsync(vessel, cancellationToken);
        return berth.Id;
    }
}
