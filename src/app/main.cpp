#include "app/program.hpp"
#include "platform/console.hpp"
#include "text/language.hpp"

int main(int argc, char** argv) {
  // Static, since in a page the game goes on after main has returned.
  static const pd::LanguageScope language(pd::language_from_environment());
  return pd::run_program(pd::start_console(argc, argv), PD_VERSION);
}
