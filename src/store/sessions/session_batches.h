#pragma once

#include <span>

#include "platform/ordered_work.h"
#include "platform/progress_report.h"
#include "store/database.h"

namespace towerlab {

/// Runs `work(connection, row)` for each row on every core, and what it returns on the caller's thread, in
/// order.
template <class Work>
void forEachSessionRow(const DatabaseAccess& access, DatabaseReader::Purpose purpose,
                       std::span<const std::int64_t> rows, const ProgressReport& progress, const Work& work) {
  // Enough to be worth a connection of their own.
  constexpr std::size_t rowsInBatch = 50;
  OrderedWork pool;
  for (std::size_t done = 0; done < rows.size(); done += rowsInBatch) {
    progress(done, rows.size());
    pool.add([&, batch = rows.subspan(done, std::min(rowsInBatch, rows.size() - done))] {
      DatabaseReader database(access, purpose);
      std::vector<OrderedWork::HandOver> steps;
      for (const std::int64_t row : batch) {
        steps.push_back(work(database.connection(), row));
      }
      return OrderedWork::allOf(std::move(steps));
    });
  }
  pool.finish();
}

}  // namespace towerlab
