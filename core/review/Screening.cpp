#include "core/review/Screening.h"

namespace railwright {

Screening::Screening(const Program& source, Id id, Progress watch)
    : program(source), limits(source.project.settings->check), take(source.takeOf(id)->whole(watch.aside())),
      frames(take.frames), notes(source.takeOf(id)->allNotes()), progress(std::move(watch)),
      m_camera(findBuilt(source.cameras, id)), m_sequence(findBuilt(source.sequences, id)),
      m_starts(m_sequence ? m_sequence->source->starts() : std::vector<double>()) {}

Screening::Showing Screening::showing(std::size_t frame) const {
    const double time = frames[frame].time;
    if (m_camera)
        return {m_camera.get(), nullptr, time};
    const auto next = std::upper_bound(m_starts.begin() + 1, m_starts.end() - 1, time + 1e-9);
    const auto index = static_cast<std::size_t>(next - m_starts.begin() - 1);
    const Shot& shot = m_sequence->source->shots[index];
    const double into = time - m_starts[index];
    const bool blending = index > 0 && shot.blend > 0 && into < shot.blend - 1e-9;
    return {m_sequence->cameras[index].get(), blending ? m_sequence->cameras[index - 1].get() : nullptr,
            shot.start + into};
}

Screening::Showing Screening::showingIn(const Finding& finding) const {
    const Showing earlier = showing(indexAt(finding.worstAt - 0.15));
    return finding.rule == Rule::Jerk && earlier.outgoing != nullptr ? earlier : showing(indexAt(finding.worstAt));
}

bool Screening::watches(std::size_t frame, const BuiltSubject& subject) const {
    const auto shows = [&](const BuiltCamera* camera) {
        return camera->subject.get() == &subject ||
               std::ranges::any_of(camera->group, [&](const auto& member) { return member.get() == &subject; });
    };
    const Showing now = showing(frame);
    return shows(now.camera) && (now.outgoing == nullptr || shows(now.outgoing));
}

List<BuiltSubject> Screening::watchedSubjects() const {
    List<BuiltSubject> subjects;
    for (const auto& camera : m_camera ? List<BuiltCamera>{m_camera} : m_sequence->cameras) {
        subjects.insert(subjects.end(), camera->group.begin(), camera->group.end());
        if (camera->subject)
            subjects.push_back(camera->subject);
    }
    std::ranges::sort(subjects, {}, [](const Shared<BuiltSubject>& subject) { return subject->source->id; });
    subjects.erase(std::ranges::unique(subjects).begin(), subjects.end());
    return subjects;
}

void note(std::vector<Finding>& findings, const Finding& moment, double gap) {
    if (!findings.empty() && moment.start <= findings.back().end + gap + 1e-9)
        findings.back().absorb(moment);
    else
        findings.push_back(moment);
}

std::string adviceOnPath(Screening::Showing showing) {
    const Camera& camera = *showing.camera->source;
    if (showing.outgoing != nullptr)
        return "This is in a blend, which goes straight from one camera to the other. Cut instead, or bring them "
               "closer";
    if (camera.collides())
        return fmt::format("Give \"{}\" a larger collision radius, less grace or another mode", camera.name);
    if (camera.ridesRail())
        return fmt::format("Repair or move the rail \"{}\"", camera.rail);
    return fmt::format("{} \"{}\"", camera.follows() ? "Turn on collision for" : "Move", camera.name);
}

} // namespace railwright
