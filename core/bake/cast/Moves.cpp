#include "core/bake/cast/Moves.h"

#include <numeric>

namespace railwright {

namespace {

/// Whether a subject would be seen to pop from one mark to another. A rail's height need not be that of the floor.
bool isJump(runtime::Mark from, runtime::Mark to, double height) {
    const Vec3 gap = to.position - from.position;
    return length(across(gap, worldUp)) > height / 200 || std::abs(gap.y) > height / 4 ||
           std::abs(std::remainder(to.yaw - from.yaw, 360)) > 0.5;
}

/// Puts a blocking's last move where the one before it ends, facing `other` if there is one. `latest` is when the next
/// move begins.
void turnOnTheSpot(Blocking& blocking, const Shared<BuiltSubject>& other, double latest) {
    const std::size_t before = blocking.moves.size() - 2;
    runtime::Move& move = blocking.moves.back();
    if (const Shared<BuiltRail>& walk = blocking.rails[before]; walk && !walk->tables.closed)
        move.time = std::min(std::max(move.time, blocking.endOf(before)), latest);
    move.mark = blocking.markOf(before, move.time);
    if (other) {
        const Vec3 way = other->blocking->plannedAt(move.time + move.turnSeconds).position - move.mark.position;
        move.mark.yaw = yawOf(unit(across(way, worldUp), heading(move.mark.yaw)));
    }
}

} // namespace

std::vector<std::size_t> orderOfMoves(const Subject& played) {
    std::vector<std::size_t> order(played.node.empty() ? played.moves.size() : 0);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return played.moves[index].time; });
    return order;
}

std::vector<SubjectMove> movesOf(const Subject& played) {
    std::vector<SubjectMove> moves{{0, played.node.empty() ? played.rail : "", played.position, played.yaw}};
    for (const std::size_t index : orderOfMoves(played))
        moves.push_back(played.moves[index]);
    return moves;
}

void layOutMoves(Blocking& blocking, const Subject& played, const Company* company) {
    const std::vector<SubjectMove> moves = movesOf(played);
    blocking.moves.clear();
    blocking.jumps = {0};
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const SubjectMove& source = moves[index];
        const Shared<BuiltRail>& rail = blocking.rails[index];
        blocking.moves.push_back({source.time,
                                  {source.position, source.yaw},
                                  source.rail,
                                  played.facing == Facing::Keys,
                                  rail ? steepSpansOf(rail->tables) : std::vector<runtime::SteepSpan>(),
                                  source.turn});
        if (index == 0)
            continue;
        if (source.onlyTurns())
            turnOnTheSpot(blocking, company != nullptr ? company->named(source.faces) : nullptr,
                          index + 1 < moves.size() ? moves[index + 1].time : infinity);
        runtime::Move& move = blocking.moves.back();
        const runtime::Mark from = blocking.markOf(index - 1, move.time);
        if (move.turnSeconds > 0)
            move.turnDegrees = std::remainder(from.yaw - blocking.markOf(index, move.time).yaw, 360);
        blocking.jumps.push_back(blocking.jumps.back() +
                                 (isJump(from, blocking.markOf(index, move.time), played.height) ? 1 : 0));
    }
}

} // namespace railwright
