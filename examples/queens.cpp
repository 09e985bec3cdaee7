// Counts queens at once, and again in two shards, which leave the files 1.db and 2.db.
#include <hojin/jobs.hpp>
#include <hojin/queens.hpp>
#include <iostream>

int main() {
  using namespace hojin;
  const Plan plan = queens::count_plan({.size = 10});
  std::cout << count(plan, {.threads = 2}).to_string() << '\n';

  count_shard(plan, {1, 2}, "1.db");
  count_shard(plan, {2, 2}, "2.db");
  std::cout << merge_checkpoints({"1.db", "2.db"}).total.to_string() << '\n';
}
