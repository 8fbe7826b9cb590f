// Preloaded into a server, it makes each sync take SYNC_MS longer, as on an SD card.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <unistd.h>

static int slowly(const char *name, int descriptor) {
  int (*real)(int) = dlsym(RTLD_NEXT, name);
  usleep(SYNC_MS * 1000);
  return real(descriptor);
}

int fsync(int descriptor) { return slowly("fsync", descriptor); }

int fdatasync(int descriptor) { return slowly("fdatasync", descriptor); }
