namespace Pricing;

public record Order(decimal Total, bool IsMember);

public static class Discounts
{
    public static decimal For(Order order)
    {
        if (order.Total > 1000)
        {
            return order.Total * 0.1m;
        }
        return 0;
    }

    public static async Task<decimal> SumAsync(IEnumerable<Order> orders)
    {
        await Task.Yield();
        return orders.Sum(order =>
        {
            var discount = For(order);
            return order.Total - discount;
        });
    }
}
