using Harbor.Domain.Vessels;

namespace Harbor.Application;

public interface IPilotService
{
    Task RequestAsync(Vessel vessel, CancellationToken cancellationToken);
}
