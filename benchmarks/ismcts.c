/* Single-observer information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).
 *
 * Each iteration deals the unseen cards at random, descends one tree by UCB among the moves that this deal allows,
 * and plays on at random to the end. It plays for card points, with unmatched turned cards left on the table.
 * A card is 4 * rank + suit, a set of cards is a mask, and a move is 64 * card + the card that it takes. */

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum { CARDS = 52, NOTHING = 63, MOST_PLAYERS = 24, MOST_MOVES = 64 };

typedef uint64_t Set;

typedef struct {
    Set table;
    Set hands[MOST_PLAYERS];
    int32_t piles[MOST_PLAYERS]; /* card points */
    int32_t stock[24];           /* the next card last */
    int32_t left, players, seat, turning;
} Round;

typedef struct {
    int move, seat, visits, offers, child, sibling;
    float total;
} Node;

static int below(uint64_t *seed, int bound) { /* SplitMix64 */
    uint64_t z = *seed += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (z >> 32) * bound >> 32;
}

static Set partners(int card) {
    int rank = card / 4;
    return (Set)15 << 4 * (rank < 9 ? 8 - rank : rank);
}

int legal_moves(const Round *round, int32_t *moves) {
    int count = 0;
    Set cards = round->turning ? (Set)1 << round->stock[round->left - 1] : round->hands[round->seat];
    for (; cards; cards &= cards - 1) {
        int card = __builtin_ctzll(cards);
        Set takes = round->table & partners(card);
        if (!takes) moves[count++] = 64 * card + NOTHING;
        for (; takes; takes &= takes - 1) moves[count++] = 64 * card + __builtin_ctzll(takes);
    }
    return count;
}

void make_move(Round *round, const int32_t *points, int move) {
    int card = move / 64, takes = move % 64;
    round->table ^= (Set)1 << (takes == NOTHING ? card : takes);
    if (takes != NOTHING) round->piles[round->seat] += points[card] + points[takes];
    round->hands[round->seat] &= ~((Set)1 << card);
    round->left -= round->turning;
    round->turning = !round->turning;
    if (!round->turning) round->seat = (round->seat + 1) % round->players;
}

/* Shuffles the unseen cards among the places where they lie. */
static void deal_again(Round *round, Set unseen, uint64_t *seed) {
    int cards[CARDS], count = 0;
    for (Set rest = unseen; rest; rest &= rest - 1) {
        int other = below(seed, count + 1);
        if (other != count) cards[count] = cards[other];
        cards[other] = __builtin_ctzll(rest);
        count++;
    }
    for (int seat = 0; seat < round->players; seat++) {
        int hidden = __builtin_popcountll(round->hands[seat] & unseen);
        round->hands[seat] &= ~unseen;
        while (hidden--) round->hands[seat] |= (Set)1 << cards[--count];
    }
    for (int place = 0; place < round->left; place++)
        if (unseen >> round->stock[place] & 1) round->stock[place] = cards[--count];
}

/* The child to follow. One for an untried move is made at `fresh`. */
static int descend(Node *tree, int parent, int fresh, const Round *round, float exploring, uint64_t *seed) {
    int32_t moves[MOST_MOVES];
    int count = legal_moves(round, moves), best = 0;
    float highest = -INFINITY;
    for (int child = tree[parent].child; child; child = tree[child].sibling) {
        Node *node = &tree[child];
        for (int index = 0; index < count; index++) {
            if (moves[index] != node->move) continue;
            moves[index] = moves[--count];
            float bound = node->total / node->visits + exploring * sqrtf(logf(++node->offers) / node->visits);
            if (bound > highest) highest = bound, best = child;
            break;
        }
    }
    if (!count) return best;
    tree[fresh] = (Node){moves[below(seed, count)], round->seat, .offers = 1, .sibling = tree[parent].child};
    return tree[parent].child = fresh;
}

/* The most visited move, or -1 without memory. Where the unseen cards lie in `start` makes no difference. */
int search(const Round *start, const int32_t *points, Set unseen, int iterations, float exploring, uint64_t seed) {
    Node *tree = calloc(iterations + 1, sizeof(Node));
    if (!tree) return -1;
    for (int size = 1; iterations--;) {
        Round round = *start;
        deal_again(&round, unseen, &seed);
        int path[CARDS], depth = 0;
        for (int node = 0; round.left && node != size;) {
            node = path[depth++] = descend(tree, node, size, &round, exploring, &seed);
            make_move(&round, points, tree[node].move);
        }
        size += path[depth - 1] == size;
        while (round.left) {
            int32_t moves[MOST_MOVES];
            int count = legal_moves(&round, moves);
            make_move(&round, points, moves[below(&seed, count)]);
        }
        while (depth--) {
            Node *node = &tree[path[depth]];
            node->visits++;
            node->total += round.piles[node->seat];
        }
    }
    int best = tree[0].child;
    for (int child = best; child; child = tree[child].sibling)
        if (tree[child].visits > tree[best].visits) best = child;
    int move = tree[best].move;
    free(tree);
    return move;
}
