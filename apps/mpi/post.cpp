#include "mpi/post.hpp"

#include <mpi.h>

#include <algorithm>
#include <cstdio>
#include <thread>

namespace hojin::mpi {

Post::Post(int& argc, char**& argv) {
  int support = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_SERIALIZED, &support);
  if (support < MPI_THREAD_SERIALIZED) {
    std::fputs("hojin: this MPI was built without support for threads\n", stderr);
    MPI_Abort(MPI_COMM_WORLD, 2);
  }
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
}

Post::~Post() { MPI_Finalize(); }

void Post::send(int rank, int tag, const std::string& text) {
  const std::lock_guard lock(mutex_);
  MPI_Send(text.data(), static_cast<int>(text.size()), MPI_CHAR, rank, tag, MPI_COMM_WORLD);
}

std::optional<Letter> Post::poll(int rank, int tag) {
  const std::lock_guard lock(mutex_);
  int arrived = 0;
  MPI_Status status;
  MPI_Iprobe(rank == any ? MPI_ANY_SOURCE : rank, tag == any ? MPI_ANY_TAG : tag, MPI_COMM_WORLD, &arrived,
             &status);
  if (arrived == 0) return std::nullopt;
  int size = 0;
  MPI_Get_count(&status, MPI_CHAR, &size);
  Letter letter{status.MPI_SOURCE, status.MPI_TAG, std::string(size, 0)};
  MPI_Recv(letter.text.data(), size, MPI_CHAR, letter.rank, letter.tag, MPI_COMM_WORLD, &status);
  return letter;
}

Letter Post::receive(int rank, int tag) {
  for (const Patience patience;; patience.wait()) {
    if (std::optional<Letter> letter = poll(rank, tag)) return *letter;
  }
}

void Patience::wait(std::chrono::microseconds longest) const {
  using std::chrono::microseconds;
  // The system cannot sleep for much less.
  constexpr microseconds shortest(10);
  const auto pause = std::chrono::duration_cast<microseconds>(std::chrono::steady_clock::now() - since_) / 16;
  if (pause < shortest) {
    std::this_thread::yield();
  } else {
    std::this_thread::sleep_for(std::min(pause, longest));
  }
}

}  // namespace hojin::mpi
