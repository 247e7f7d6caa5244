using Harbor.Domain.Vessels;

namespace Harbor.Domain.Berths;

public sealed class Berth(decimal lengthInMetres) : Entity
{
    public Vessel? Occupant { get; private set; }

    public bool CanTake(Vessel vessel) => Occupant is null && vessel.LengthInMetres <= lengthInMetres;

    public void Assign(Vessel vessel)
    {
        if (!CanTake(vessel))
        {
            throw new InvalidOperationException($"{vessel.Name} does not fit this berth.");
        }

        Occupant = vessel;
        Raise(new BerthAssigned(Id, vessel.Id));
    }
}
