#include "core/document/Cast.h"

#include "core/document/Values.h"

#include <unordered_map>
#include <utility>

namespace railwright {

namespace {

/// Replaces a subject with a changed one, or with the equal one of an earlier project.
void replaceSubject(Shared<Subject>& subject, const Subject& changed, const Project& earlier) {
    const Shared<Subject> before = find(earlier.subjects, changed.id);
    subject = before && *before == changed ? before : share(changed);
}

bool walks(const Staging& staging, const std::string& rail) {
    return std::ranges::count(staging.railNames(), rail) > 0;
}

/// Whether anyone walks a rail in a sequence, or in the project's own staging if `sequence` is null.
bool isWalkedIn(const Project& project, const Sequence* sequence, const std::string& rail) {
    if (sequence != nullptr && sequence->ownsCast)
        return std::ranges::any_of(sequence->cast, [&](const CastMember& member) { return walks(member, rail); });
    return std::ranges::any_of(project.subjects, [&](const auto& subject) { return walks(*subject, rail); });
}

/// Whether a take and some other sequence or director both have someone walk a rail, which no camera uses.
bool isSharedWalk(const Project& project, Id take, const std::string& rail) {
    const auto uses = [&](const Shared<Camera>& camera) { return camera->rail == rail || camera->guide == rail; };
    const auto walksIt = [&](const Shared<Sequence>& other) {
        return other->id != take && isWalkedIn(project, other.get(), rail);
    };
    const Shared<Sequence> sequence = find(project.sequences, take);
    return isWalkedIn(project, sequence.get(), rail) && std::ranges::none_of(project.cameras, uses) &&
           (std::ranges::any_of(project.sequences, walksIt) ||
            (sequence && !project.directors.empty() && isWalkedIn(project, nullptr, rail)));
}

/// Returns the rails that an edit has reshaped or retimed, and that other scenes walk too, as they were before it.
List<Rail> changedSharedWalks(const Project& edited, const Project& before, Id take) {
    List<Rail> rails;
    for (const Shared<Rail>& was : before.rails) {
        const Shared<Rail> now = find(edited.rails, was->id);
        if (!now || now == was || was->isBorrowed() || !isSharedWalk(before, take, was->name))
            continue;
        Rail labelledAlike = *now;
        static_cast<Thing&>(labelledAlike) = *was;
        if (!sameContent(labelledAlike, *was))
            rails.push_back(was);
    }
    return rails;
}

bool renamesARail(const Project& edited, const Project& before) {
    return std::ranges::any_of(edited.rails, [&](const Shared<Rail>& rail) {
        const Shared<Rail> was = find(before.rails, rail->id);
        return was && was->name != rail->name;
    });
}

/// Returns the edited project with each subject's staging as it was before the edit.
Project withStagingOf(const Project& before, Project edited) {
    for (Shared<Subject>& subject : edited.subjects) {
        if (const Shared<Subject> was = find(before.subjects, subject->id);
            was && was != subject && was->staging() != subject->staging()) {
            Subject restored = *subject;
            restored.staging() = was->staging();
            replaceSubject(subject, restored, before);
        }
    }
    return edited;
}

bool isNewcomer(const Subject& subject, const Project& before) {
    return !find(before.subjects, subject.id) && !find(before.subjects, subject.name);
}

bool keepsARun(const Project& edited, const Project& before) {
    return std::ranges::any_of(edited.subjects, [&](const Shared<Subject>& subject) {
        const Shared<Subject> was = find(before.subjects, subject->id);
        return was && !subject->run.empty() && subject->run != was->run && !find(before.rails, subject->run);
    });
}

/// Gives a take an edited rail under a new name, and leaves the rail as it was to the other scenes.
void splitWalk(Project& project, Id take, const Rail& was) {
    const std::string name = freeName(project, Kind::Rail, was.name);
    const auto follow = [&](auto& owner) {
        mapReferences(owner, [&](Kind kind, const std::string& other) {
            return kind == Kind::Rail && other == was.name ? name : other;
        });
    };
    update(project.rails, was.id, [&](Rail& rail) { rail.name = name; });
    append(project, was);
    update(project.sequences, take, follow);
    for (const Shared<Subject>& subject : find(project.directors, take) ? project.subjects : List<Subject>())
        update(project.subjects, subject->id, follow);
}

/// The one sequence that uses each name, or 0 if anything else uses the name too.
using Users = std::unordered_map<std::string, Id>;

void use(Users& users, const Names& names, Id user) {
    for (const std::string& name : names)
        if (Id& only = users.try_emplace(name, user).first->second; only != user)
            only = 0;
}

/// Whatever uses a camera also uses those that it is like. One that nothing uses keeps those for the project.
void useOriginals(Users& users, const Project& project) {
    std::unordered_map<std::string_view, const Camera*> heirs;
    std::set<std::string_view> originals;
    for (const auto& camera : project.cameras) {
        if (!camera->like.empty()) {
            heirs[camera->name] = camera.get();
            originals.insert(camera->like);
        }
    }
    const Users direct = heirs.empty() ? Users() : users;
    for (const auto& [name, heir] : heirs) {
        const auto user = direct.find(heir->name);
        if (user == direct.end() && originals.contains(name))
            continue;
        for (auto next = heirs.find(name); next != heirs.end(); next = heirs.find(next->second->like))
            use(users, {next->second->like}, user != direct.end() ? user->second : 0);
    }
}

/// Gives a cast of its own to each sequence but `take` that had the project's staging before an edit. Each cast is the
/// subjects of `asItWas` who are not newcomers.
void pinOtherScenes(Project& edited, const Project& before, Id take, Project asItWas) {
    std::erase_if(asItWas.subjects, [&](const Shared<Subject>& subject) { return isNewcomer(*subject, before); });
    for (Shared<Sequence>& sequence : edited.sequences)
        if (!sequence->ownsCast && sequence->id != take && find(before.sequences, sequence->id))
            sequence = share(withOwnCast(*sequence, asItWas));
}

} // namespace

bool ownsCast(const Project& project, Id take) {
    const Shared<Sequence> sequence = find(project.sequences, take);
    return sequence && sequence->ownsCast;
}

Project staged(Project project, Id take, const Project& earlier) {
    project = unstaged(std::move(project));
    const Shared<Sequence> sequence = find(project.sequences, take);
    project.stagedFor = sequence && sequence->hasOwnStage() ? take : 0;
    if (!ownsCast(project, take))
        return project;
    const std::vector<CastMember>& cast = sequence->cast;
    for (Shared<Subject>& subject : project.subjects) {
        Subject actor = *subject;
        const auto member = std::ranges::find(cast, actor.name, &CastMember::subject);
        actor.ownStaging = actor.staging();
        actor.absent = member == cast.end();
        if (!actor.absent)
            actor.staging() = *member;
        replaceSubject(subject, actor, earlier);
    }
    return project;
}

Subject unstaged(Subject subject) {
    if (const std::optional<Staging> own = std::exchange(subject.ownStaging, std::nullopt))
        subject.staging() = *own;
    subject.absent = false;
    return subject;
}

Project unstaged(Project project, const Project& earlier) {
    const Id id = std::exchange(project.stagedFor, 0);
    const Shared<Sequence> sequence = find(project.sequences, id);
    if (id == 0 || (sequence && !sequence->ownsCast))
        return project;
    std::vector<CastMember> cast = sequence ? sequence->cast : std::vector<CastMember>();
    for (Shared<Subject>& subject : project.subjects) {
        if (const auto member = std::ranges::find(cast, subject->name, &CastMember::subject); member != cast.end())
            *member = {subject->staging(), subject->name};
        else if (!subject->absent || subject->staging() != subject->ownStaging)
            cast.push_back({subject->staging(), subject->name});
        replaceSubject(subject, unstaged(*subject), earlier);
    }
    if (sequence && cast != sequence->cast)
        update(project.sequences, id, [&](Sequence& changed) { changed.cast = std::move(cast); });
    return project;
}

Sequence withOwnCast(Sequence sequence, const Project& project) {
    if (!std::exchange(sequence.ownsCast, true))
        for (const Shared<Subject>& subject : project.subjects)
            sequence.cast.push_back({unstaged(*subject).staging(), subject->name});
    return sequence;
}

Project withScenesKeptApart(Project edited, const Project& before, Id take) {
    if (edited.sequences.empty() || renamesARail(edited, before))
        return edited;
    const bool inSequence = find(edited.sequences, take) != nullptr;
    const bool inLevel = find(edited.directors, take) != nullptr;
    const List<Rail> walks = inSequence || inLevel ? changedSharedWalks(edited, before, take) : List<Rail>();
    const Project asItWas = withStagingOf(before, edited);
    const bool restages = asItWas.subjects != edited.subjects || !walks.empty();
    const bool addsSomeone = std::ranges::any_of(
        edited.subjects, [&](const Shared<Subject>& subject) { return isNewcomer(*subject, before); });

    if (restages && inSequence && !ownsCast(before, take)) {
        update(edited.sequences, take, [&](Sequence& sequence) { sequence = withOwnCast(sequence, edited); });
        edited.subjects = asItWas.subjects;
    }
    if ((restages && (inLevel || keepsARun(edited, before))) || (addsSomeone && (inLevel || inSequence)))
        pinOtherScenes(edited, before, take, asItWas);
    for (const Shared<Rail>& was : walks)
        splitWalk(edited, take, *was);
    return edited;
}

Edit setInCast(const Project& project, const Selection& selection, Id sequence, bool present) {
    Edit edit{present ? "Add to the cast" : "Remove from the cast", unstaged(project), selection};
    update(edit.project.sequences, sequence, [&](Sequence& changed) {
        changed = withOwnCast(changed, project);
        for (const Shared<Subject>& subject : edit.project.subjects) {
            if (!selection.contains(refTo(*subject)))
                continue;
            const auto member = std::ranges::find(changed.cast, subject->name, &CastMember::subject);
            if (present && member == changed.cast.end())
                changed.cast.push_back({subject->staging(), subject->name});
            else if (!present && member != changed.cast.end())
                changed.cast.erase(member);
        }
    });
    return edit;
}

Edit dropCast(const Project& project, Id sequence) {
    Edit edit{"Use the project's staging", unstaged(project), {{Kind::Sequence, sequence}}};
    update(edit.project.sequences, sequence, [](Sequence& changed) {
        changed.cast.clear();
        changed.ownsCast = false;
    });
    return edit;
}

void removeFromCasts(Project& project, const std::string& subject) {
    const auto isTheirs = [&](const CastMember& member) { return member.subject == subject; };
    for (const Shared<Sequence>& sequence : List<Sequence>(project.sequences))
        if (std::ranges::any_of(sequence->cast, isTheirs))
            update(project.sequences, sequence->id, [&](Sequence& changed) { std::erase_if(changed.cast, isTheirs); });
}

Belongings belongingsOf(const Project& project) {
    if (project.sequences.empty())
        return {};
    Users ofCameras;
    Users ofRails;
    for (const auto& sequence : project.sequences) {
        for (const Shot& shot : sequence->shots)
            use(ofCameras, {shot.camera}, sequence->id);
        for (const CastMember& member : sequence->cast)
            use(ofRails, member.railNames(), sequence->id);
    }
    for (const auto& director : project.directors) {
        use(ofCameras, director->cameraNames(), 0);
        for (const Transition& transition : director->transitions)
            use(ofCameras, {transition.from, transition.to}, 0);
    }
    for (const auto& subject : project.subjects)
        use(ofRails, (subject->ownStaging ? *subject->ownStaging : subject->staging()).railNames(), 0);
    useOriginals(ofCameras, project);

    Belongings belongings;
    // A library's thing is never a belonging of one of this project's own sequences.
    const auto note = [&](const Thing& thing, Id user) {
        const bool belongs = user != 0 && find(project.sequences, user)->library == thing.library;
        return belongs ? belongings[thing.id] = user : 0;
    };
    for (const auto& camera : project.cameras)
        use(ofRails, {camera->rail, camera->guide}, note(*camera, ofCameras[camera->name]));
    for (const auto& rail : project.rails)
        note(*rail, ofRails[rail->name]);
    return belongings;
}

} // namespace railwright
