#include "app/program.hpp"
#include "platform/console.hpp"

int main(int argc, char** argv) {
  return pd::run_program(pd::start_console(argc, argv), PD_VERSION);
}
