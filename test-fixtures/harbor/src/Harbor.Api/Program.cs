using Harbor.Application;
using Harbor.Domain.Berths;
using Harbor.Infrastructure;

var builder = WebApplication.CreateBuilder(args);
builder.Services.AddControllers();
builder.Services.AddDbContext<HarborContext>();
builder.Services.AddScoped<IBerthRepository, BerthRepository>();
builder.Services.AddHttpClient<IPilotService, RadioPilotService>();
builder.Services.AddMediatR(options => options.RegisterServicesFromAssemblyContaining<DockVessel>());

var app = builder.Build();
app.MapControllers();
app.Run();
