#include "store/visit_rows.h"

#include "base/log.h"
#include "base/parse.h"
#include "store/pair_rows.h"
#include "store/record_row.h"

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

#define TALLY_OF_GAMES(condition)                                                                  \
    "SELECT level, count(*), sum(margin > 0), max(margin) FROM games"                              \
    " WHERE NOT two_players AND NOT practice AND number IS NOT (SELECT number FROM games WHERE "   \
    "id = ?1)" condition

// Counted from the games themselves, so that there is no second copy to fall out of step. No
// visit lasts a thousand games, and the bound spares a search through ten years of them.
static void load_tally(Database *database, Visit *visit, bool at_home)
{
    sqlite3_stmt *row = database_prepare(
        database, at_home ? TALLY_OF_GAMES(" GROUP BY level")
                          : TALLY_OF_GAMES(" AND visit = ?2 AND number > (SELECT max(number) FROM"
                                           " games) - 1000 GROUP BY +level"));
    sqlite3_bind_int64(row, 1, (int64_t)visit->record.id);
    if (!at_home)
        sqlite3_bind_int64(row, 2, (int64_t)visit->record.visit);

    Tally *tally = &visit->earlier_games;
    while (database_step(database, row)) {
        int level = parse_choice(database_text(row, 0), LEVEL_NAMES);
        if (level < 0)
            continue;
        tally->played += sqlite3_column_int(row, 1);
        tally->won += sqlite3_column_int(row, 2);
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

static void save_option(Database *database, const OptionNames *option, int value)
{
    pair_save(database, PAIRS_OPTIONS, option->name,
              value == NOT_CHOSEN ? NULL : option->values[value]);
}

void visit_save(Database *database, const Visit *visit)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        save_option(database, &OPTION_NAMES[i], visit->options[i]);
    sqlite3_stmt *statement =
        database_prepare(database, "REPLACE INTO current_game (" RECORD_COLUMNS
                                   ", only_row) VALUES (" RECORD_VALUES ", 1)");
    record_bind(statement, &visit->record);
    database_run(database, statement);
}
