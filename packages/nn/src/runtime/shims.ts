// The binding's own sources compile unchanged. These two additions reach settings that JavaScript cannot.

/** An addon that is loaded first, and opens the library that STANCEBENCH_TF_LIBRARY names. It exports `releaseFreeMemory`. */
export const LOADER_SOURCE = `
#include <dlfcn.h>
#include <fcntl.h>
#include <node_api.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static napi_value ReleaseFreeMemory(napi_env, napi_callback_info) {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
  return nullptr;
}

NAPI_MODULE_INIT() {
  napi_value release;
  napi_create_function(env, nullptr, 0, ReleaseFreeMemory, nullptr, &release);
  napi_set_named_property(env, exports, "releaseFreeMemory", release);
#ifdef __GLIBC__
  // By default each large tensor is mapped afresh, and every step faults all of its pages in again.
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
#endif
  // TensorFlow prints notices while it loads, before it has read its log level.
  int errors = dup(2), nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, 2);
  void* library = dlopen(getenv("STANCEBENCH_TF_LIBRARY"), RTLD_LAZY);
  dup2(errors, 2);
  close(errors);
  close(nowhere);
  if (!library) napi_throw_error(env, nullptr, dlerror());
  return exports;
}
`;

export const SESSION_OPTIONS_FLAG = "-DTF_NewSessionOptions=ConfiguredSessionOptions";

/** Gives the binding's sessions the ConfigProto that STANCEBENCH_TF_SESSION holds in hexadecimal. */
export const SESSION_OPTIONS_SOURCE = `
#undef TF_NewSessionOptions
#include <stdlib.h>
#include <string>
#include "tensorflow/c/c_api.h"

extern "C" TF_SessionOptions* ConfiguredSessionOptions() {
  std::string hex = getenv("STANCEBENCH_TF_SESSION"), bytes;
  for (size_t at = 0; at < hex.size(); at += 2) bytes += char(std::stoi(hex.substr(at, 2), nullptr, 16));
  TF_SessionOptions* options = TF_NewSessionOptions();
  TF_Status* status = TF_NewStatus();
  TF_SetConfig(options, bytes.data(), bytes.size(), status);
  TF_DeleteStatus(status);
  return options;
}
`;
