using Harbor.Domain.Berths;
using Harbor.Domain.Vessels;
using Xunit;

namespace Harbor.Tests;

public sealed class BerthTests
{
    [Fact]
    public void A_berth_refuses_a_longer_vessel() => Assert.False(new Berth(80).CanTake(new Vessel("Tern", 120)));
}
