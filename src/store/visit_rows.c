#include "store/visit_rows.h"

#include "base/log.h"
#include "base/parse.h"
#include "store/pair_rows.h"
#include "store/record_row.h"

enum { LARGEST_TALLY = 100000000 };

static int load_option(Database *database, const OptionNames *option)
{
    SettingText value;
    return pair_load(database, PAIRS_OPTIONS, option->name, &value)
               ? parse_choice(value.text, option->values)
               : NOT_CHOSEN;
}

static void load_current_game(Database *database, GameRecord *record)
{
    sqlite3_stmt *row = database_prepare(database, "SELECT " RECORD_COLUMNS " FROM current_game");
    Error error;
    if (database_step(database, row) && !record_read(row, record, &error))
        log_warning("the saved game is damaged (%s); starting without it", error.message);
    sqlite3_finalize(row);
}

static void load_outcome(Database *database, Visit *visit)
{
    sqlite3_stmt *row =
        database_prepare(database, "SELECT " RECORD_COLUMNS " FROM games WHERE id = ?");
    sqlite3_bind_int64(row, 1, (int64_t)visit->record.id);
    GameRecord finished;
    Error error;
    if (database_step(database, row) && record_read(row, &finished, &error))
        visit->outcome = record_outcome(&finished);
    sqlite3_finalize(row);
}

// Both give level, played, won and best, and leave out the game whose id is ?1.
static const char TALLY_OF_ALL_TIME[] =
    "SELECT level, total(earlier), total(earlier * (margin > 0)), max(margin) FROM"
    " (SELECT level, margin, games - EXISTS (SELECT * FROM games WHERE id = ?1 AND NOT two_players"
    "  AND NOT practice AND level = tally.level AND margin = tally.margin) AS earlier FROM tally)"
    " WHERE earlier > 0 GROUP BY level";
// No visit lasts a thousand games, and the bound spares a search through ten years of them.
static const char TALLY_OF_VISIT[] =
    "SELECT level, count(*), sum(margin > 0), max(margin) FROM games"
    " WHERE NOT two_players AND NOT practice AND id <> ?1 AND visit = ?2"
    " AND number > (SELECT max(number) FROM games) - 1000 GROUP BY +level";

static void load_tally(Database *database, Visit *visit, bool at_home)
{
    sqlite3_stmt *row = database_prepare(database, at_home ? TALLY_OF_ALL_TIME : TALLY_OF_VISIT);
    sqlite3_bind_int64(row, 1, (int64_t)visit->record.id);
    if (!at_home)
        sqlite3_bind_int64(row, 2, (int64_t)visit->record.visit);

    Tally *tally = &visit->earlier_games;
    while (database_step(database, row)) {
        int level = parse_choice(database_text(row, 0), LEVEL_NAMES);
        if (level < 0)
            continue;
        tally->played += CLAMP(sqlite3_column_int(row, 1), 0, LARGEST_TALLY);
        tally->won += CLAMP(sqlite3_column_int(row, 2), 0, LARGEST_TALLY);
        tally->best[level] = CLAMP(sqlite3_column_int(row, 3), 0, SQUARE_COUNT);
    }
    sqlite3_finalize(row);
}

void visit_load(Database *database, Visit *visit, bool at_home)
{
    visit_init(visit);
    for (int i = 0; i < OPTION_COUNT; i++)
        visit->options[i] = load_option(database, &OPTION_NAMES[i]);
    load_current_game(database, &visit->record);
    load_outcome(database, visit);
    load_tally(database, visit, at_home);
}

void visit_save_option(Database *database, const Visit *visit, OptionId id)
{
    const OptionNames *option = &OPTION_NAMES[id];
    int value = visit->options[id];
    pair_save(database, PAIRS_OPTIONS, option->name,
              value == NOT_CHOSEN ? NULL : option->values[value]);
}

void visit_save_game(Database *database, const GameRecord *record)
{
    sqlite3_stmt *statement =
        database_prepare(database, "REPLACE INTO current_game (" RECORD_COLUMNS
                                   ", only_row) VALUES (" RECORD_VALUES ", 1)");
    record_bind(statement, record);
    database_run(database, statement);
}

void visit_save(Database *database, const Visit *visit)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        visit_save_option(database, visit, id);
    visit_save_game(database, &visit->record);
}

GameMark visit_mark_game(Database *database)
{
    return (GameMark){
        (uint64_t)database_query_int64(database, "SELECT id FROM current_game"),
        database_query_int(database, "SELECT length(moves) / 2 FROM current_game"),
    };
}

void visit_set_game_aside(Database *database, const char *reason)
{
    sqlite3_stmt *statement = database_prepare(
        database, "INSERT INTO games_set_aside (reason, " RECORD_COLUMNS ")"
                  " SELECT ?, " RECORD_COLUMNS " FROM current_game WHERE moves <> ''");
    sqlite3_bind_text(statement, 1, reason, -1, SQLITE_STATIC);
    database_run(database, statement);
    database_execute(database, "DELETE FROM current_game; DELETE FROM games_set_aside WHERE number"
                               " <= (SELECT max(number) FROM games_set_aside) - 20");
}
