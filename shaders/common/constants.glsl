// With PLAIN defined, the passes are built for engines: over one plain texture rather than pages, and with
// their constants in a buffer.
#ifdef PLAIN
#define CONSTANTS layout(binding = 6) uniform
#else
#define CONSTANTS layout(push_constant) uniform
#endif
