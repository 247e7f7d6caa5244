using Harbor.Domain.Berths;
using Microsoft.EntityFrameworkCore;

namespace Harbor.Infrastructure;

public sealed class HarborContext(DbContextOptions<HarborContext> options) : DbContext(options)
{
    public DbSet<Berth> Berths => Set<Berth>();
}
