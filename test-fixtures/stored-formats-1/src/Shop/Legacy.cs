namespace Shop.Legacy;

public class InvoiceManager
{
    public double Rate { get; set; }
}

public class StockManager { }
