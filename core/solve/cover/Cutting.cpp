#include "core/solve/cover/Cutting.h"

namespace railwright {

namespace {

constexpr double forbidden = 1000;

/// How a step would best be shown.
struct Mood {
    double closeness = 0;  ///< From 0 for a wide shot to 1 for a close-up.
    double shotLength = 3; ///< The median, in seconds.
};

/// The scene draws closer and quickens as it goes on, and opens out again now and then.
std::vector<Mood> moodsOf(const std::vector<SceneStep>& steps, Taste& taste) {
    std::vector<Mood> moods;
    Mood mood;
    double changes = 0;
    double opensOut = taste.between(14, 24);
    for (const SceneStep& step : steps) {
        if (step.start >= changes || (step.startsCue && step.start >= changes - 2)) {
            const double progress = step.start / steps.back().end;
            const bool wide = step.start >= opensOut;
            opensOut += wide ? taste.between(14, 24) : 0;
            mood.closeness =
                wide ? taste.between(0, 0.3) : std::min(0.5 + 0.35 * progress + taste.between(-0.25, 0.3), 1.0);
            mood.shotLength = (4.2 - progress) * std::exp(taste.between(-0.45, 0.45));
            changes = step.start + mood.shotLength;
        }
        moods.push_back(mood);
    }
    return moods;
}

/// What it costs for a second to show a step with a shot.
double costOfShowing(const NamedShot& shot, const SceneStep& step, const Mood& mood) {
    constexpr std::array closeness{0.0, 0.3, 0.7, 1.0, 0.28, 0.52}; // In the order of `ShotSize`.
    const std::vector<const BuiltSubject*> featured = shot.featured();
    const double neglect = std::ranges::count(featured, step.speaker) == 0 ? 1.5 : (featured.size() > 1 ? 0.15 : 0);
    return neglect + 0.9 * std::abs(closeness.at(static_cast<std::size_t>(shot.size)) - mood.closeness);
}

double costOfLength(double seconds, const Mood& mood) {
    constexpr double spread = 0.6;
    constexpr double briefest = 1.2;
    return 0.5 * std::pow(std::log(seconds / mood.shotLength) / spread, 2) + (seconds < briefest ? 10 : 0);
}

class CutSearch {
public:
    CutSearch(const Program& program, const std::vector<SceneStep>& steps, const std::vector<CoveringCamera>& cameras,
              Taste& taste)
        : m_program(program), m_steps(steps), m_cameras(cameras), m_moods(moodsOf(steps, taste)), m_ways(steps.size()) {
        for (std::size_t camera = 0; camera < cameras.size(); ++camera) {
            const double liking = taste.between(0, 0.12);
            for (const auto& [step, footage] : cameras[camera].footage) {
                const std::optional<Setup>& setup = cameras[camera].setup;
                const double rate =
                    setup ? footage.cost + liking + costOfShowing(setup->shot, steps[step], m_moods[step]) : 0;
                m_ways[step][camera].showing = rate * (steps[step].end - steps[step].start);
            }
        }
    }

    [[nodiscard]] std::vector<ChosenShot> run(const Progress& progress) {
        for (std::size_t step = 0; step < m_steps.size(); ++step) {
            progress.throwIfCancelled();
            const std::vector<std::size_t> earlier = step > 0 ? byCostOfEnding(step - 1) : std::vector<std::size_t>();
            for (auto& [camera, way] : m_ways[step]) {
                findWayIn(step, camera, earlier);
                findWayOut(step, camera);
            }
        }
        std::vector<ChosenShot> shots;
        std::size_t camera = byCostOfEnding(m_steps.size() - 1).front();
        for (std::size_t end = m_steps.size(); end > 0;) {
            const std::size_t first = m_ways[end - 1][camera].firstStep;
            if (shots.empty() || shots.back().camera != camera)
                shots.push_back({camera, 0, m_steps[end - 1].end});
            shots.back().start = m_steps[first].start;
            camera = m_ways[first][camera].previous;
            end = first;
        }
        std::ranges::reverse(shots);
        return shots;
    }

private:
    /// The cheapest cuts so far in which one camera's shot starts with one step, and in which it ends with that step.
    struct Way {
        double showing = 0;
        double starting = infinity;
        std::size_t previous = 0;
        double ending = infinity;
        std::size_t firstStep = 0;
    };

    [[nodiscard]] std::vector<std::size_t> byCostOfEnding(std::size_t step) const {
        std::vector<std::size_t> cameras;
        for (const auto& [camera, way] : m_ways[step])
            cameras.push_back(camera);
        std::ranges::stable_sort(cameras, {}, [&](std::size_t camera) { return m_ways[step].at(camera).ending; });
        return cameras;
    }

    void findWayIn(std::size_t step, std::size_t camera, const std::vector<std::size_t>& earlier) {
        constexpr double costOfHolding = 4;
        const CoveringCamera& incoming = m_cameras[camera];
        Way& way = m_ways[step][camera];
        way.starting = step == 0 ? 0 : infinity;
        for (const std::size_t other : earlier) {
            double cost = m_ways[step - 1][other].ending;
            if (cost >= way.starting)
                break;
            if (other != camera)
                cost += breaksContinuity(m_program, m_cameras[other].footage.at(step - 1).last,
                                         incoming.footage.at(step).first)
                            ? forbidden
                            : 0;
            else
                cost += incoming.locked ? 0 : costOfHolding;
            if (cost < way.starting) {
                way.starting = cost;
                way.previous = other;
            }
        }
    }

    void findWayOut(std::size_t step, std::size_t camera) {
        constexpr std::size_t mostSteps = 24;
        const std::optional<Setup>& setup = m_cameras[camera].setup;
        Way& way = m_ways[step][camera];
        double showing = 0;
        for (std::size_t back = 0; back <= step && back < mostSteps && m_ways[step - back].contains(camera); ++back) {
            const std::size_t first = step - back;
            const Way& start = m_ways[first][camera];
            const double seconds = m_steps[step].end - m_steps[first].start;
            showing += start.showing;
            double cost = start.starting + showing + (setup ? costOfLength(seconds, m_moods[first]) : 0);
            if (setup && m_steps[first].startsScene)
                cost += setup->shot.size != ShotSize::Wide ? 60 : 4 * std::max(2.5 - seconds, 0.0);
            if (cost < way.ending) {
                way.ending = cost;
                way.firstStep = first;
            }
            if (m_steps[first].startsScene)
                break;
        }
    }

    const Program& m_program;
    const std::vector<SceneStep>& m_steps;
    const std::vector<CoveringCamera>& m_cameras;
    std::vector<Mood> m_moods;
    std::vector<std::map<std::size_t, Way>> m_ways; ///< For each step, by camera.
};

} // namespace

std::vector<ChosenShot> chooseCut(const Program& program, const std::vector<SceneStep>& steps,
                                  const std::vector<CoveringCamera>& cameras, Taste& taste, const Progress& progress) {
    return CutSearch(program, steps, cameras, taste).run(progress);
}

} // namespace railwright
