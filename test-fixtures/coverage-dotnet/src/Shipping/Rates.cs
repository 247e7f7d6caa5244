namespace Shipping;

public static class Rates
{
    public static int For(int grams)
    {
        return grams > 500 ? 9 : 4;
    }
}
