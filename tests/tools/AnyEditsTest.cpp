#include "core/base/Error.h"
#include "core/document/Clip.h"
#include "core/document/Edits.h"
#include "core/document/History.h"
#include "core/document/Transform.h"
#include "core/io/ProjectFile.h"
#include "core/tools/Additions.h"
#include "core/tools/Navigator.h"
#include "core/tools/RailEdits.h"
#include "core/tools/Reshape.h"
#include "core/tools/TimeEdits.h"
#include "core/tools/ViewKeys.h"
#include "tests/support/Support.h"

#include <QRegularExpression>
#include <rapidcheck.h>

namespace railwright::test::anyEditsTest {

namespace {

template <class Range>
const auto& oneOf(Dice& dice, const Range& range) {
    return *std::next(std::begin(range),
                      static_cast<std::ptrdiff_t>(dice.between(0, static_cast<double>(std::size(range)))));
}

Selection anySelection(Dice& dice, const Project& project) {
    std::vector<Ref> parts;
    forEachThing(project, [&](const auto& thing) { parts.push_back(refTo(thing)); });
    for (const auto& rail : project.rails)
        std::ranges::copy(pointsOf(*rail), std::back_inserter(parts));
    for (const auto& sequence : project.sequences)
        forEachPartList(*sequence, [&]<class Part>(const std::vector<Part>& list) {
            for (std::size_t index = 0; index < list.size(); ++index)
                parts.push_back({Part::kind, sequence->id, index});
        });
    Selection selection;
    for (int count = static_cast<int>(dice.between(0.7, 3)); count > 0 && !parts.empty(); --count)
        selection.insert(oneOf(dice, parts));
    return selection;
}

Value anyValue(Dice& dice, const Field& field) {
    static const std::array<std::string, 7> words{"Rail",    "Subject", "<b>é\"\\\n</b>", "雪 2",
                                                  "#10ff7e", "2.39",    "Fixed camera"};
    if (field.optional() && dice.between(0, 1) < 0.2)
        return Unset();
    if (field.list)
        return Names{oneOf(dice, words)};
    if (!field.choices.empty())
        return std::string(oneOf(dice, field.choices).key);
    switch (field.type) {
    case FieldType::Flag:
        return dice.between(0, 1) < 0.5;
    case FieldType::Number:
        return dice.between(0, 20);
    case FieldType::Whole:
        return std::round(dice.between(-3, 3));
    case FieldType::Path:
        return "/levels/雪 2.obj";
    case FieldType::Vector:
        return dice.within(9) + Vec3{5, 5, 5};
    default:
        return oneOf(dice, words);
    }
}

Edit anyEdit(Dice& dice, const Situation& now) {
    const Project& project = now.project();
    const Selection& selection = now.selection;
    const auto anyField = [&] {
        const Selection parts = selection.empty() ? Selection{Ref()} : selection;
        const std::vector<const Field*> fields = commonFields(project, parts);
        const Field& field = fields.empty() ? fieldsOf<Settings>()[0] : *oneOf(dice, fields);
        return setValue(project, parts, field.key, anyValue(dice, field));
    };
    const std::vector<std::function<Edit()>> edits{
        anyField,
        anyField,
        anyField,
        anyField,
        anyField,
        [&] { return continueRail(project, selection, std::array{Point{dice.within(9)}, Point{dice.within(9)}}); },
        [&] {
            return dropKey(*now.program, selection, {dice.within(9), {dice.between(-180, 180), dice.between(-90, 90)}});
        },
        [&] { return remove(project, selection); },
        [&] { return duplicate(project, selection); },
        [&] {
            return paste(project, selection, copy(project, anySelection(dice, project)),
                         {project.sequences.empty() ? 0 : project.sequences[0]->id, 1});
        },
        [&] {
            return Edit{"Transform",
                        transformed(project, selection,
                                    {dice.within(2), dice.within(2), turn(unit(dice.within(1)), 40), {0.5, 2, 1}}),
                        selection};
        },
        [&] { return nudge(now, dice.within(1), 1); },
        [&] { return addSubject(now, true); },
        [&] { return addBox(now); },
        [&] { return addFixedCamera(now, {dice.within(9)}); },
        [&] { return addSequence(*now.program, 0); },
        [&] {
            return addCamera(now, static_cast<BodyType>(dice.between(
                                      0, static_cast<double>(fieldOf<Camera>("body.type")->choices.size()))));
        },
        [&] { return addStarter(now, static_cast<Starter>(dice.between(0, 3))); },
        [&] { return reverseRails(*now.program, selection); },
        [&] { return splitRail(*now.program, selection); },
        [&] { return joinRails(*now.program, selection); },
        [&] { return spaceEvenly(*now.program, selection); },
        [&] { return smoothRails(*now.program, selection); },
        [&] { return simplifyRails(*now.program, selection, 0.5); },
        [&] { return keepHeight(*now.program, selection, 1); },
    };
    return oneOf(dice, edits)();
}

bool playsWithoutNaN(const Program& program) {
    return std::ranges::all_of(program.takes(), [&](Ref ref) {
        const runtime::Frame frame = program.takeOf(ref.id) ? program.takeOf(ref.id)->at(0.3) : runtime::Frame();
        return std::isfinite(length(frame.position) + frame.rotation.w + frame.fov.vertical);
    });
}

/// Whether a message is one of those that these edits give when they are asked for something that cannot be done.
bool isFairRefusal(const QString& message) {
    static const QRegularExpression fair(
        QStringList{R"(^[A-Z][\w -]* must be (from|like) )", "^Something else is already called",
                    "needs a rail to ride", "Add a camera first",
                    "^Select (a rail that has|the one point|two open rails)", "^A rail cannot be split at its end"}
            .join('|'));
    return message.contains(fair);
}

struct Tally {
    int tried = 0;
    int refused = 0;
};

/// Each seed makes one edit, so that RapidCheck can shrink a failing run by leaving edits out.
void checkRun(const std::vector<unsigned>& seeds, Tally& tally) {
    History history(openProject(fixture("every-field.railwright")));
    std::vector<std::string> saved{printProject(history.project(), {})};
    Program program = compile(history.project());
    for (const unsigned seed : seeds) {
        Dice dice(seed);
        history.select(anySelection(dice, history.project()));
        const Situation now{share(program), history.selection(), Navigator().view({800, 600})};
        if (const QString refusal = errorFrom([&] { history.apply(anyEdit(dice, now)); }); !refusal.isEmpty()) {
            if (!isFairRefusal(refusal))
                RC_FAIL("an edit failed with: " + refusal.toStdString());
            RC_ASSERT(history.project() == program.project);
            ++tally.refused;
        }
        ++tally.tried;
        saved.resize(history.size(), printProject(history.project(), {}));
        RC_ASSERT(sameContent(parseProject(saved.back(), {}), history.project()));
        program = compile(history.project(), {}, program);
        RC_ASSERT(playsWithoutNaN(program));
    }
    for (std::size_t step = saved.size(); step-- > 0;) {
        history.goTo(step);
        RC_ASSERT(printProject(history.project(), {}) == saved[step]);
    }
    history.goTo(saved.size() - 1);
    RC_ASSERT(history.project() == program.project);
}

} // namespace

class AnyEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoesExactlyAndSavesEveryStateWhole() {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=100");
        Tally tally;
        QVERIFY(rc::check([&](const std::vector<unsigned>& seeds) { checkRun(seeds, tally); }));
        qInfo("%d of %d edits were refused", tally.refused, tally.tried);
        QVERIFY(4 * tally.refused < tally.tried);
    }
};

TEST_SUITE(AnyEditsTest)

} // namespace railwright::test::anyEditsTest

#include "AnyEditsTest.moc"
