// Some network file systems answer every request for a lock with ENOLCK.

#ifdef __linux__

#include <gtest/gtest.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "io/disk.hpp"
#include "support/paths.hpp"

namespace {
int locks_to_refuse = 0;
}  // namespace

// Takes the place of the C library's in this test program.
extern "C" int refusing_flock(int file, int operation) __asm__("flock");

extern "C" int refusing_flock(int file, int operation) {
  if (locks_to_refuse == 0) return static_cast<int>(syscall(SYS_flock, file, operation));
  --locks_to_refuse;
  errno = ENOLCK;
  return -1;
}

TEST(FileLock, AFileSystemWithNoLocksDoesNotStopASave) {
  const pd::test::ScratchDir scratch;
  locks_to_refuse = 1;
  EXPECT_FALSE(pd::FileLock(scratch.path() / "scores.toml").problem());
  EXPECT_EQ(locks_to_refuse, 0);
}

#endif
