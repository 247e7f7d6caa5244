namespace Harbor.Domain;

public abstract class Entity
{
    private readonly List<object> events = [];

    public Guid Id { get; init; } = Guid.NewGuid();

    public IReadOnlyList<object> Events => events;

    protected void Raise(object domainEvent) => events.Add(domainEvent);
}
