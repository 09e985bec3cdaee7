#include "frame/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "core/errors.hpp"

namespace hojin::app {

Output::Output(const std::string& path, Watcher& watcher)
    : watcher_(watcher), name_(path.empty() ? "standard output" : path), descriptor_(STDOUT_FILENO) {
  if (path.empty()) {
    terminal_ = isatty(STDOUT_FILENO) != 0;
    return;
  }
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (exists(status) && !is_regular_file(status)) {
    // A device or a pipe cannot be replaced, so it is written in place.
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) throw io_error("cannot write " + name_, errno);
    return;
  }
  // Renaming onto a symbolic link would replace the link and not its file.
  target_ = exists(status) ? std::filesystem::canonical(path).string() : path;
  open_temporary();
}

void Output::open_temporary() {
  struct stat old {};
  if (stat(target_.c_str(), &old) == 0) {
    if (access(target_.c_str(), W_OK) != 0) throw io_error("cannot write " + name_, errno);
  } else {
    const mode_t mask = umask(0);
    umask(mask);
    old.st_mode = 0666 & ~mask;
  }
  std::string temporary = std::filesystem::path(target_).replace_filename(".hojin-XXXXXX");
  descriptor_ = mkostemp(temporary.data(), O_CLOEXEC);
  if (descriptor_ < 0) throw io_error("cannot write " + name_, errno);
  temporary_ = temporary;
  watcher_.delete_on_forced_exit(temporary_);
  fchmod(descriptor_, old.st_mode & 0777);
}

Output::~Output() {
  if (descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void Output::write(std::string_view bytes) {
  constexpr std::size_t capacity = 1 << 16;
  empty_ = empty_ && bytes.empty();
  if (buffer_.size() + bytes.size() > capacity) flush();
  if (terminal_ || bytes.size() >= capacity / 2) {
    flush();
    write_through(bytes);
  } else {
    buffer_ += bytes;
  }
}

void Output::flush() {
  std::string bytes;
  bytes.swap(buffer_);  // So that a failed write is not tried again.
  write_through(bytes);
  bytes.clear();
  bytes.swap(buffer_);
}

void Output::write_through(std::string_view bytes) {
  if (terminal_ && !bytes.empty()) watcher_.hide_progress();
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) throw io_error("cannot write " + name_, errno);
    if (written > 0) bytes.remove_prefix(written);
  }
}

void Output::commit() {
  flush();
  if (temporary_.empty()) return;
  if (fsync(descriptor_) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    throw io_error("cannot write " + name_, errno);
  }
  temporary_.clear();
}

}  // namespace hojin::app
