// The game's `verify` command alone, for builds with no SDL.

#include "app/commands/verify.hpp"

int main(int argc, char** argv) {
  return pd::run_verify({.files = {argv + 1, argv + argc}});
}
