using Xunit;

namespace Pricing.Tests;

public class DiscountTests
{
    [Fact]
    public void SmallOrdersGetNone() => Assert.Equal(0, Discounts.For(new Order(10, false)));

    [Fact]
    public async Task NoOrdersCostNothing() => Assert.Equal(0, await Discounts.SumAsync([]));

    [Fact(Skip = "Members get no discount yet")]
    public void MembersGetMore() => Assert.Equal(1, Discounts.For(new Order(10, true)));
}
