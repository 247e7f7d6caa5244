using System;

namespace Shop;

public class Invoice
{
    public int Cents { get; set; }

    // codecharter:disable no-public-setter, the serializer needs it
    public int Number { get; set; }

    // codecharter-disable-next-line no-public-setter -- likewise
    public int Year { get; set; }

    // codecharter:disable-block no-public-setter
    public int Month { get; set; }
    // codecharter:enable-block

    [Satisfies("BILL-1")]
    public int Total(int net, int tax, int tip) => tax < 0 ? throw new ArgumentException($"{tax}") : net + tax + tip;

    public void Print()
    {
#if DEBUG
        Console.WriteLine("draft");
#endif
    }
}
