#include "store/norm_sets.h"

#include "stats/norms/norm_set_json.h"

namespace towerlab {

std::vector<NormSet> loadNormSets(Connection& connection) {
  std::vector<NormSet> sets;

  for (Statement& rows = connection.query("SELECT title, document FROM norm_sets ORDER BY id DESC");
       rows.next();) {
    sets.push_back(
        within("the norm set " + inQuotes(rows.text(0)), [&] { return parseNormSet(rows.text(1)); }));
  }
  return sets;
}

void insertNormSet(Connection& connection, const NormSet& norms) {
  connection.run("INSERT OR REPLACE INTO norm_sets (title, document) VALUES (?, ?)", norms.title,
                 normSetJson(norms));
}

void deleteNormSet(Connection& connection, const std::string& title) {
  if (!connection.integer("DELETE FROM norm_sets WHERE title = ? RETURNING id", title)) {
    throw Error("no norm set has the title {}", inQuotes(title));
  }
}

}  // namespace towerlab
