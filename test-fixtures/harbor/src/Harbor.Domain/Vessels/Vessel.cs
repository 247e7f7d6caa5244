namespace Harbor.Domain.Vessels;

public sealed class Vessel(string name, decimal lengthInMetres) : Entity
{
    public string Name { get; } = name;

    public decimal LengthInMetres { get; set; } = lengthInMetres;
}
