#include "jobs/checkpoint/database.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "core/errors.hpp"

namespace hojin::jobs {
namespace {

// A claim is a lock on the first byte. SQLite's own locks lie a gigabyte further on, so readers still get in.
// It belongs to the open file, not to the process, and the system drops it however the process ends.
struct flock claim_lock() {
  struct flock lock = {};
  lock.l_type = F_WRLCK;
  lock.l_whence = SEEK_SET;
  lock.l_len = 1;
  return lock;
}

struct stat status_of(int descriptor, const std::string& path) {
  struct stat status = {};
  if (fstat(descriptor, &status) != 0) throw io_error(path, errno);
  return status;
}

}  // namespace

Database::Descriptor::Descriptor(const std::string& path, Access access)
    : number(open(path.c_str(),
                  (access == Access::claim ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC | O_NONBLOCK, 0666)) {
  if (number < 0) throw io_error("cannot open " + path, errno);
}

Database::Descriptor::~Descriptor() { close(number); }

Database::Database(std::string path, Access access)
    : path_(std::move(path)), file_(path_, access), connection_(nullptr, sqlite3_close) {
  if (!S_ISREG(status_of(file_.number, path_).st_mode)) throw invalid_input(path_ + " is not a regular file");
  if (access == Access::claim) claim();
  // SQLite gives names such as ":memory:" and "file:..." a meaning of their own.
  const std::string plain_path = path_.starts_with('/') ? path_ : "./" + path_;
  // A reader too may have to roll back the save that a kill cut short. A protected file opens read-only.
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(plain_path.c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
  connection_.reset(opened);
  check(code);
  set_patience(3);
}

void Database::claim() const {
  struct flock lock = claim_lock();
  if (fcntl(file_.number, F_OFD_SETLK, &lock) == 0) return;
  throw errno == EAGAIN || errno == EACCES ? in_use() : io_error("cannot lock " + path_, errno);
}

bool Database::claimed_by_another() const {
  struct flock lock = claim_lock();
  return fcntl(file_.number, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool Database::empty() const { return status_of(file_.number, path_).st_size == 0; }

void Database::set_patience(int seconds) { check(sqlite3_busy_timeout(connection_.get(), seconds * 1000)); }

void Database::execute(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Error Database::damaged(std::string_view how) const {
  return invalid_input(fmt::format("{} is damaged: {}", path_, how));
}

Error Database::not_a_checkpoint() const { return invalid_input(path_ + " is not a hojin checkpoint"); }

Error Database::in_use() const { return {Error::Kind::io, path_ + " is in use by another process"}; }

int Database::check(int code) const {
  switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE: return code;
    case SQLITE_BUSY: throw in_use();
    case SQLITE_NOTADB: throw not_a_checkpoint();
    case SQLITE_ERROR:  // Our statements are right, so a table or column is missing.
    case SQLITE_CORRUPT: throw damaged(sqlite3_errmsg(connection_.get()));
    case SQLITE_FULL: throw io_error("cannot save " + path_, ENOSPC);
    default: break;
  }
  const std::string what = fmt::format("{}: {}", path_, sqlite3_errmsg(connection_.get()));
  const int cause = sqlite3_system_errno(connection_.get());
  throw cause != 0 ? io_error(what, cause) : Error(Error::Kind::io, what);
}

Statement::Statement(Database& database, const char* sql)
    : database_(database), statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  database.check(sqlite3_prepare_v2(database.connection_.get(), sql, -1, &prepared, nullptr));
  statement_.reset(prepared);
}

Statement& Statement::bind(std::uint64_t number) {
  database_.check(sqlite3_bind_int64(statement_.get(), ++bound_, static_cast<sqlite3_int64>(number)));
  return *this;
}

Statement& Statement::bind(std::string_view text) {
  database_.check(sqlite3_bind_text64(statement_.get(), ++bound_, text.data(), text.size(), SQLITE_TRANSIENT,
                                      SQLITE_UTF8));
  return *this;
}

Statement& Statement::bind_blob(std::string_view bytes) {
  database_.check(
      sqlite3_bind_blob64(statement_.get(), ++bound_, bytes.data(), bytes.size(), SQLITE_TRANSIENT));
  return *this;
}

bool Statement::step() { return database_.check(sqlite3_step(statement_.get())) == SQLITE_ROW; }

std::uint64_t Statement::number(int column) const {
  return static_cast<std::uint64_t>(sqlite3_column_int64(statement_.get(), column));
}

std::string Statement::bytes(int column) const {
  const auto* first = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {first, first + sqlite3_column_bytes(statement_.get(), column)};
}

}  // namespace hojin::jobs
