#include "input/contacts.h"

#include <stdlib.h>

#define LIFETIME_AT_REST SECONDS(10)

// A resting palm trembles by about this many pixels.
enum { JITTER = 12 };

static Contact *find(Contacts *contacts, int slot)
{
    for (int i = 0; i < contacts->count; i++) {
        if (contacts->list[i].slot == slot)
            return &contacts->list[i];
    }
    return NULL;
}

static void forget(Contacts *contacts, Contact *contact)
{
    *contact = contacts->list[--contacts->count];
}

static int longest_at_rest(const Contacts *contacts)
{
    int longest = 0;
    for (int i = 1; i < contacts->count; i++) {
        if (contacts->list[i].rested_since < contacts->list[longest].rested_since)
            longest = i;
    }
    return longest;
}

void contacts_down(Contacts *contacts, int slot, Point position, uint64_t target, Micros now)
{
    contacts_cancel(contacts, slot);
    if (!target)
        return;
    if (contacts->count == MAX_CONTACTS)
        forget(contacts, &contacts->list[longest_at_rest(contacts)]);
    contacts->list[contacts->count++] = (Contact){slot, target, true, position, now};
}

void contacts_move(Contacts *contacts, int slot, Point position, uint64_t target, Micros now)
{
    Contact *contact = find(contacts, slot);
    if (!contact)
        return;
    contact->on_target = target == contact->target;
    if (abs(position.x - contact->rested_at.x) + abs(position.y - contact->rested_at.y) > JITTER) {
        contact->rested_at = position;
        contact->rested_since = now;
    }
}

uint64_t contacts_up(Contacts *contacts, int slot)
{
    const Contact *contact = find(contacts, slot);
    uint64_t tapped = contact && contact->on_target ? contact->target : 0;
    contacts_cancel(contacts, slot);
    contacts_cancel_target(contacts, tapped);
    return tapped;
}

void contacts_cancel(Contacts *contacts, int slot)
{
    Contact *contact = find(contacts, slot);
    if (contact)
        forget(contacts, contact);
}

void contacts_cancel_target(Contacts *contacts, uint64_t target)
{
    for (int i = contacts->count - 1; i >= 0; i--) {
        if (contacts->list[i].target == target)
            forget(contacts, &contacts->list[i]);
    }
}

Micros contacts_deadline(const Contacts *contacts)
{
    if (contacts->count == 0)
        return NEVER;
    return contacts->list[longest_at_rest(contacts)].rested_since + LIFETIME_AT_REST;
}

void contacts_expire(Contacts *contacts, Micros now)
{
    while (contacts_deadline(contacts) <= now)
        forget(contacts, &contacts->list[longest_at_rest(contacts)]);
}
