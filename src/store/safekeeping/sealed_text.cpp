#include "store/safekeeping/sealed_text.h"

#include "store/safekeeping/retired_keys.h"

namespace towerlab {
namespace {

// In a backup of an older format, a temporary copy hides the table of notes that has to be sealed.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> sealedColumns{
    {{"participants", "identity"},
     {"main.notes", "body"},
     {"invalidations", "reason"},
     {"corrections", "details"},
     {"variables", "private_value"}}};

constexpr std::string_view keysInUse =
    "SELECT sealing_key_id FROM participants UNION SELECT sealing_key_id FROM main.notes UNION SELECT "
    "sealing_key_id FROM invalidations UNION SELECT sealing_key_id FROM corrections UNION SELECT "
    "sealing_key_id FROM variables EXCEPT SELECT NULL";

std::map<std::int64_t, StoredText> textsIn(Connection& connection, std::string_view table,
                                           std::string_view column) {
  std::map<std::int64_t, StoredText> texts;
  for (Statement& rows = connection.query(
           fmt::format("SELECT rowid, {1}, sealing_key_id FROM {0} WHERE length({1}) > 0", table, column));
       rows.next();) {
    texts.emplace(rows.integer(0).value(), StoredText::in(rows, 1));
  }
  return texts;
}

const KeyPair* pairFor(Connection& connection, std::int64_t keyRow) {
  const Keyring& keys = connection.access().keys;
  const auto key = keys.empty() ? std::nullopt : findSealingKey(connection, keyRow);
  const auto found = key ? std::ranges::find(keys, key->publicKey, &KeyPair::publicKey) : keys.end();
  return found == keys.end() ? nullptr : &*found;
}

std::vector<SealingKey> keysOtherThan(Connection& connection, std::int64_t row) {
  std::vector<SealingKey> keys;
  for (Statement& rows = connection.query("SELECT id FROM sealing_keys WHERE id != ?", row); rows.next();) {
    keys.push_back(findSealingKey(connection, rows.integer(0).value()).value());
  }
  return keys;
}

}  // namespace

std::optional<SealingKey> findSealingKey(Connection& connection, std::int64_t row) {
  Statement& found = connection.query(
      "SELECT public_key, wrapped_by_passphrase, wrapped_by_recovery_key FROM sealing_keys WHERE id = ?",
      row);
  auto key = found.next() ? std::optional(SealingKey{{found.bytes(0), found.bytes(1), found.bytes(2)}, row})
                          : std::nullopt;
  found.finish();
  return key;
}

std::optional<SealingKey> ownSealingKey(Connection& connection) {
  const auto row = connection.integer("SELECT sealing_key_id FROM station");
  auto key = row ? findSealingKey(connection, *row) : std::nullopt;
  if (row && !key) {
    throw Error("the encryption key is missing");
  }
  return key;
}

std::vector<SealingKey> foreignSealingKeys(Connection& connection) {
  const std::optional<SealingKey> own = ownSealingKey(connection);
  const std::vector<std::string> retired =
      own ? keysRetiredBy(connection, own->publicKey) : std::vector<std::string>();
  std::vector<SealingKey> keys;
  for (Statement& rows =
           connection.query(fmt::format("SELECT id FROM sealing_keys WHERE id IN ({})", keysInUse));
       rows.next();) {
    if (SealingKey key = findSealingKey(connection, rows.integer(0).value()).value();
        (!own || key.row != own->row) && std::ranges::count(retired, key.publicKey) == 0) {
      keys.push_back(std::move(key));
    }
  }
  return keys;
}

std::vector<SealingKey> otherSealingKeys(Connection& connection) {
  const std::optional<SealingKey> own = ownSealingKey(connection);
  return keysOtherThan(connection, own ? own->row : 0);
}

std::int64_t addSealingKey(Connection& connection, const WrappedKey& key) {
  connection.run(
      "INSERT OR IGNORE INTO sealing_keys (public_key, wrapped_by_passphrase, wrapped_by_recovery_key) "
      "VALUES (?, ?, ?)",
      Blob{key.publicKey}, Blob{key.byPassphrase}, Blob{key.byRecoveryKey});
  return connection.integer("SELECT id FROM sealing_keys WHERE public_key = ?", Blob{key.publicKey}).value();
}

void sealEverythingTo(Connection& connection, const WrappedKey& key) {
  const std::int64_t own = addSealingKey(connection, key);
  connection.run(
      "UPDATE sealing_keys SET wrapped_by_passphrase = ?, wrapped_by_recovery_key = ? WHERE id = ?",
      Blob{key.byPassphrase}, Blob{key.byRecoveryKey}, own);
  connection.run("UPDATE station SET sealing_key_id = ?", own);
  for (const auto& [table, column] : sealedColumns) {
    for (const auto& [row, stored] : textsIn(connection, table, column)) {
      if (const auto text = stored.keyRow == own ? std::nullopt : openText(connection, stored)) {
        connection.run(fmt::format("UPDATE {} SET {} = ?, sealing_key_id = ? WHERE rowid = ?", table, column),
                       Blob{seal(*text, key.publicKey)}, own, row);
      }
    }
  }
  const auto isInUse = [&](const std::string& publicKey) { return hasTextSealedTo(connection, publicKey); };
  for (const SealingKey& other : keysOtherThan(connection, own)) {
    if (!isInUse(other.publicKey) &&
        std::ranges::none_of(keysRetiredBy(connection, other.publicKey), isInUse)) {
      connection.run("DELETE FROM sealing_keys WHERE id = ?", other.row);
    }
  }
}

bool hasTextSealedTo(Connection& connection, const std::string& publicKey) {
  return connection
      .integer(fmt::format("SELECT 1 FROM sealing_keys WHERE public_key = ? AND id IN ({})", keysInUse),
               Blob{publicKey})
      .has_value();
}

StoredText textToStore(Connection& connection, const std::string& text) {
  const std::optional<SealingKey> key = text.empty() ? std::nullopt : ownSealingKey(connection);
  return key ? StoredText{seal(text, key->publicKey), key->row} : StoredText{text};
}

std::optional<std::string> openText(Connection& connection, const StoredText& stored) {
  if (!stored.keyRow) {
    return stored.bytes;
  }
  const KeyPair* pair = pairFor(connection, *stored.keyRow);
  return pair != nullptr ? unseal(stored.bytes, *pair) : std::nullopt;
}

std::size_t countDamagedTexts(Connection& connection) {
  std::size_t damaged = 0;
  for (const auto& [table, column] : sealedColumns) {
    for (const auto& [row, stored] : textsIn(connection, table, column)) {
      damaged +=
          stored.keyRow && pairFor(connection, *stored.keyRow) != nullptr && !openText(connection, stored)
              ? 1
              : 0;
    }
  }
  return damaged;
}

}  // namespace towerlab
