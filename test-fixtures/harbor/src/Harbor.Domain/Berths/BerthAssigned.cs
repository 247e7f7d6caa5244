using MediatR;

namespace Harbor.Domain.Berths;

public sealed record BerthAssigned(Guid BerthId, Guid VesselId) : INotification;
