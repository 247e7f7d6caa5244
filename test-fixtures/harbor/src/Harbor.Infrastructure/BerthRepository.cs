using Harbor.Domain.Berths;
using Microsoft.EntityFrameworkCore;

namespace Harbor.Infrastructure;

public sealed class BerthRepository(HarborContext context) : IBerthRepository
{
    public Task<List<Berth>> ListAsync(CancellationToken cancellationToken) =>
        context.Berths.ToListAsync(cancellationToken);

    public Task SaveAsync(CancellationToken cancellationToken) => context.SaveChangesAsync(cancellationToken);
}
