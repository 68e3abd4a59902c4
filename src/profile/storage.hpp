#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"
#include "io/write_back.hpp"

namespace pd {

// Where a profile's files are. A name is UTF-8 and relative, such as "replays/a.pdreplay".
class Storage {
 public:
  virtual ~Storage() = default;

  // No value and no problem if the file is missing. Any thread may call this.
  virtual Loaded<std::string> read(const std::string& name, std::size_t max_bytes) const = 0;
  // Whatever happens part-way, the file holds either all the old bytes or all the new.
  virtual std::optional<Problem> write(const std::string& name, std::string_view bytes) = 0;
  // The file must exist. A failure or a kill may leave only some of the bytes at its end.
  virtual std::optional<Problem> append(const std::string& name, std::string_view bytes) = 0;
  virtual void remove(const std::string& name) = 0;
  virtual std::optional<std::size_t> size(const std::string& name) const = 0;  // none if missing
  // The names in a folder, without the folder's, in order.
  virtual std::vector<std::string> list(const std::string& folder) const = 0;

  // Does the work while other copies of the game wait, or says why it could not.
  virtual std::optional<Problem> while_locked(const std::function<void()>& work) = 0;

  virtual WriteBack write_back() const = 0;
};

std::shared_ptr<Storage> disk_storage(
    std::filesystem::path data_dir, WriteBack (*write_back)() = [] { return WriteBack(); });

}  // namespace pd
