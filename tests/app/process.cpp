#include "app/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace pd::test {
namespace {

Words environment_with(Environment changes) {
  // The game would speak the machine's language.
  for (const char* name : {"LANG", "LANGUAGE"}) changes.emplace(name, std::nullopt);
  Words entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!changes.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : changes) {
    if (value) entries.push_back(name + "=" + *value);
  }
  return entries;
}

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

bool eventually(const std::function<bool()>& done) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!done()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

Process::Process(const Words& command, const Environment& environment,
                 const std::filesystem::path& directory) {
  Words words = command;
  Words variables = environment_with(environment);
  const std::vector<char*> arguments = pointers_to(words);
  std::vector<char*> entries = pointers_to(variables);
  const std::filesystem::path start = directory.empty() ? scratch_.path() : directory;
  constexpr int for_writing = O_WRONLY | O_CREAT | O_CLOEXEC;
  const int output = open((scratch_.path() / "output").c_str(), for_writing, 0600);
  const int errors = open((scratch_.path() / "errors").c_str(), for_writing, 0600);

  id_ = fork();
  if (id_ == 0) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    environ = entries.data();
    if (chdir(start.c_str()) == 0) execvp(arguments[0], arguments.data());
    _exit(127);
  }
  if (id_ < 0) status_ = 127;
  close(output);
  close(errors);
}

Process::~Process() {
  signal(SIGTERM);
  if (status() >= 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool Process::running() {
  int raw = 0;
  if (!status_ && waitpid(id_, &raw, WNOHANG) == id_) {
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  }
  return !status_;
}

void Process::signal(int number) {
  if (running()) kill(id_, number);
}

int Process::status() {
  eventually([this] { return !running(); });
  return status_.value_or(-1);
}

VirtualDisplay::VirtualDisplay(bool with_opengl)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp",
               "-noreset", with_opengl ? "+extension" : "-extension", "GLX"}) {}

std::string VirtualDisplay::name() {
  eventually([this] { return !server_.running() || server_.output().ends_with('\n'); });
  if (!server_.running()) throw std::runtime_error("Xvfb did not start\n" + server_.errors());
  return ":" + std::to_string(std::stoi(server_.output()));
}

}  // namespace pd::test
