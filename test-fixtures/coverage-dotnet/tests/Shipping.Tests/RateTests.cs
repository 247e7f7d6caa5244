using Xunit;

namespace Shipping.Tests;

public class RateTests
{
    [Fact]
    public void LettersAreCheap() => Assert.Equal(4, Rates.For(20));
}
