#include "core/review/Stretch.h"

namespace railwright {

namespace {

constexpr std::size_t bins = 200;

bool isFaultyAt(const Report& report, Id take, double time) {
    return std::ranges::any_of(report.findings, [&](const Finding& finding) {
        return finding.take == take && finding.isError() && !finding.waived() && time >= finding.start &&
               time <= finding.end;
    });
}

/// The first place from `metres` on, going one `way`, that is clear of the faults of every take on the rail.
double pastFaults(double metres, double way, const std::vector<Ride>& faults, const Stretch& stretch) {
    constexpr double spare = 1.5;
    for (std::size_t round = 0; round < faults.size(); ++round) {
        for (const Ride& fault : faults) {
            const double shift =
                stretch.rail.tables.closed ? snapped(metres - fault.from, stretch.rail.tables.length) : 0;
            if (metres > fault.from + shift - spare && metres < fault.to + shift + spare)
                metres = shift + (way > 0 ? fault.to + spare : fault.from - spare);
        }
    }
    return metres;
}

} // namespace

Stretch::Stretch(const Program& program, const Report& report, const Ride& ride, double margin, bool firm)
    : rail(*ride.camera->rail), world(*program.obstacles), from(ride.from - margin), to(ride.to + margin),
      speed(rail.tables.length / std::max(rail.tables.duration, 0.001)) {
    for (const auto& camera : program.cameras)
        if (camera->rail == ride.camera->rail)
            radius = std::max(radius, camera->nearRadius());
    clearance = std::max(program.project.settings->check.clearance, radius + 0.05);

    // It takes in any other clipping that it would end in, and stops short of any that is meant.
    std::vector<Ride> faults;
    std::vector<Ride> meant;
    for (const Finding& finding : report.findings)
        if (finding.rule == Rule::Clipping)
            if (const Ride other = rideIn(program, finding);
                other.camera != nullptr && other.camera->rail == ride.camera->rail)
                (finding.waived() ? meant : faults).push_back(other);
    from = pastFaults(from, -1, faults, *this);
    to = pastFaults(to, 1, faults, *this);
    for (const Ride& other : meant) {
        if (other.to < ride.from)
            from = std::max(from, std::min(other.to + clearance, ride.from));
        else if (other.from > ride.to)
            to = std::min(to, std::max(other.from - clearance, ride.to));
    }
    stopAtPoints(ride, firm);

    m_sights.resize(bins);
    for (const Ref take : program.takes())
        if (program.takeOf(take.id) && to > from)
            addSights(Screening(program, take.id, {}), report, take.id);
}

double Stretch::onThisLap(double metres) const {
    return rail.tables.closed && rail.tables.length > 0 ? metres + snapped((from + to) / 2 - metres, rail.tables.length)
                                                        : metres;
}

void Stretch::stopAtPoints(const Ride& ride, bool firm) {
    const double length = rail.tables.length;
    const double middle = (ride.from + ride.to) / 2;
    from = std::max(from, rail.tables.closed ? middle - length / 2 : 0);
    to = std::min(to, rail.tables.closed ? middle + length / 2 : length);

    const Rail& source = *rail.source;
    std::vector<double> stops;
    for (std::size_t index = 0; index < source.points.size(); ++index) {
        const Point& point = source.points[index];
        const double metres = onThisLap(rail.arrivals[index].distance);
        const bool inFault = metres >= ride.from - 1e-6 && metres <= ride.to + 1e-6;
        const bool end = !source.closed && (metres == 0 || metres == length);
        if (inFault && (end || point.pinned) && !source.isGuide(index))
            excuse = fmt::format("point {} of the rail \"{}\" is in the fault itself, and {} stays where it is",
                                 index + 1, source.name, end ? "an end point" : "a pinned point");
        if (point.pinned || (firm && !inFault && isMarked(point)))
            stops.push_back(metres);
    }
    for (const double metres : stops) {
        if (metres <= middle)
            from = std::max(from, metres);
        else
            to = std::min(to, metres);
    }
}

std::size_t Stretch::binOf(double metres) const {
    return static_cast<std::size_t>(std::clamp((metres - from) / (to - from) * bins, 0.0, bins - 1.0));
}

/// Sight is asked for where there is a fault, and where there is sight now. What flicks past in between may stay.
void Stretch::addSights(const Screening& screening, const Report& report, Id take) {
    constexpr std::size_t mostInBin = 4;
    const double height = std::clamp(0.9 - screening.limits.visible, 0.1, 0.9);
    std::optional<std::size_t> last;
    for (std::size_t frame = 0; frame < screening.frames.size(); ++frame) {
        const Screening::Showing showing = screening.showing(frame);
        const BuiltCamera& camera = *showing.camera;
        const bool rides = camera.rail.get() == &rail && showing.outgoing == nullptr && camera.subject &&
                           !camera.source->fadesOccluders();
        const double metres = rides ? onThisLap(metresIn(screening, frame)) : infinity;
        const std::optional<std::size_t> before = std::exchange(last, std::nullopt);
        if (metres < from || metres > to)
            continue;
        const std::size_t bin = binOf(metres);
        last = bin;
        const std::size_t since = screening.movesInto(frame) ? before.value_or(bin) : bin;
        const double time = screening.frames[frame].time;
        List<BuiltSubject> subjects = camera.group;
        subjects.push_back(camera.subject);
        for (const auto& subject : subjects) {
            const runtime::SubjectPose pose = subject->poseAt(time);
            const Vec3 sight = pose.position + worldUp * (height * pose.height);
            if (!isFaultyAt(report, take, time) && world.sweep(homeAt(metres), sight, 0))
                continue;
            for (std::size_t index = std::min(since, bin); index <= std::max(since, bin); ++index) {
                std::vector<Vec3>& sights = m_sights[index];
                if (sights.size() < mostInBin &&
                    std::ranges::none_of(sights, [&](Vec3 other) { return distance(other, sight) < 0.4; }))
                    sights.push_back(sight);
            }
        }
    }
}

std::span<const Vec3> Stretch::sightsAt(double metres) const {
    return m_sights.empty() || metres < from || metres > to ? std::span<const Vec3>() : m_sights[binOf(metres)];
}

bool Stretch::sees(Vec3 eye, double metres) const {
    return std::ranges::none_of(sightsAt(metres), [&](Vec3 sight) { return world.sweep(eye, sight, 0).has_value(); });
}

} // namespace railwright
