#include <filesystem>
#include <fstream>
#include <iostream>

#include "effect.hpp"
#include "encode.hpp"
#include "song.hpp"

namespace {

void save(const std::filesystem::path& path, const std::string& bytes) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  file << bytes << std::flush;
  if (!file) throw std::runtime_error("cannot write " + path.string());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2 && argc != 3) {
    std::cerr << "usage: make-sounds ASSETS_DIR [NAME | sounds | music]\n";
    return 2;
  }
  std::string name = "setting up";
  try {
    const std::filesystem::path assets = argv[1];
    int made = 0;
    const auto wanted = [&](std::string_view folder, std::string_view candidate) {
      name = candidate;
      return argc == 2 || candidate == argv[2] || folder == argv[2];
    };
    // Leaves no file behind whose effect has gone.
    if (wanted("sounds", "sounds")) std::filesystem::remove_all(assets / "sounds");
    for (const auto& group : {pd::battle_effects(), pd::build_effects(), pd::enemy_effects(),
                              pd::shell_effects(), pd::signal_effects()}) {
      for (const pd::Effect& effect : group) {
        if (!wanted("sounds", effect.name)) continue;
        save(assets / "sounds" / (name + ".ogg"), pd::mono_vorbis(pd::render(effect)));
        ++made;
      }
    }
    for (const auto write : pd::Score::all()) {
      const pd::Song song = write();
      if (!wanted("music", song.name)) continue;
      save(assets / "music" / (name + ".ogg"),
           pd::layered_vorbis(pd::render(song), pd::bars_in(song), song.quality));
      ++made;
    }
    if (made > 0) return 0;
    std::cerr << "make-sounds: nothing is named " << argv[2] << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "make-sounds: " << name << ": " << error.what() << '\n';
    return 1;
  }
}
