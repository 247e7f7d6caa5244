using System.Net.Http.Json;
using Harbor.Application;
using Harbor.Domain.Vessels;

namespace Harbor.Infrastructure;

public sealed class RadioPilotService(HttpClient client) : IPilotService
{
    public async Task RequestAsync(Vessel vessel, CancellationToken cancellationToken)
    {
        try
        {
            await client.PostAsJsonAsync("pilots", new { vessel.Name }, cancellationToken);
        }
        catch (HttpRequestException error)
        {
            Console.Error.WriteLine($"No pilot answered for {vessel.Name}.");
            throw error;
        }
    }
}
