// Preloaded under the leak checker. What a driver's globals hold would count as leaked once it is unloaded.
extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
