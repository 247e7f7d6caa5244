namespace Harbor.Domain.Berths;

public interface IBerthRepository
{
    Task<List<Berth>> ListAsync(CancellationToken cancellationToken);

    Task SaveAsync(CancellationToken cancellationToken);
}
