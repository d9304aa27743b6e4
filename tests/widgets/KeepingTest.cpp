#include "core/document/Values.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Editor.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTextDocumentFragment>
#include <csignal>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace railwright::test::keepingTest {

namespace {

const std::string box = "'props': [{'name': 'Box', 'position': [0, 0, 0], 'size': [1, 1, 1]}]";

/// An editor with a project open from a file.
struct Working : Editor {
    QString path = folder.filePath("shot.railwright");

    Working() {
        write(path, projectText(box));
        window.files().open(path);
    }
    void setFps(double fps) {
        workspace.apply([&] { return setValue(project(), {Ref()}, "fps", fps); });
    }
    [[nodiscard]] double fps() const { return project().settings->fps; }
    [[nodiscard]] double fpsOnDisk() const { return openProject(path.toStdString()).settings->fps; }
    void pull(int fps) const { write(path, projectText("'fps': " + std::to_string(fps))); }
};

QDir unsavedFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

QStringList copies() {
    return unsavedFolder().entryList({"*.railwright"});
}

/// Leaves a copy of the editor's autosave files, as if the editor had crashed.
void crash(const Working& editor) {
    QTRY_COMPARE(copies().size(), 1);
    for (const QFileInfo& file : unsavedFolder().entryInfoList({"*.railwright", "*.json"}))
        QVERIFY(QFile::copy(file.filePath(), unsavedFolder().filePath("dead." + file.suffix())));
    QVERIFY(editor.state().modified);
}

void recover(Editor& editor, const QString& answer) {
    auto* action = new QAction(&editor.window);
    action->setShortcut(Qt::Key_F12);
    QObject::connect(action, &QAction::triggered, [&] { editor.window.files().offerRecovery(); });
    editor.window.addAction(action);
    editor.answering("F12", answer.isEmpty() ? QStringList() : QStringList(answer));
    delete action;
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsACopyOnlyWhileThereAreUnsavedChanges() {
        Working editor;
        editor.setFps(30);
        QTRY_COMPARE(copies().size(), 1);
        QCOMPARE(openProject(unsavedFolder().filePath(copies()[0]).toStdString()).settings->fps, 30);
        QCOMPARE(editor.fpsOnDisk(), 60);
        QVERIFY(RecoveryFile::find().empty()); // The copy is not offered, because its editor is still running.
        editor.press("Ctrl+S");
        QVERIFY(copies().isEmpty());
    }

    void keepsTheLatestChangesWhenAnExceptionEndsTheEditor() {
        try {
            Working editor;
            editor.setFps(30);
            throw std::bad_alloc();
        } catch (const std::bad_alloc&) {
            const std::vector<RecoveryFile> left = RecoveryFile::find();
            QCOMPARE(left.size(), 1U);
            const double fps = left[0].project().settings->fps;
            left[0].discard();
            QCOMPARE(fps, 30);
        }
    }

    void saysThatAutosaveIsNotWorkingUntilItWorks() {
        Working editor;
        // A file that stands where the folder should be stops even root from writing there.
        const QString blocked = unsavedFolder().path();
        QVERIFY(QDir().mkpath(blocked) && QDir().rmdir(blocked));
        write(blocked, "");
        const auto unblock = qScopeGuard([&] { QFile::remove(blocked); });
        editor.setFps(30);
        QTRY_VERIFY(editor.bannerText().contains("Autosave is not working"));
        editor.setFps(25);
        CHECK_SAYS(editor.bannerText(), "Autosave is not working");
        QFile::remove(blocked);
        QTRY_COMPARE(copies().size(), 1);
        QCOMPARE(editor.bannerText(), "");
    }

    void offersWhatACrashLeftUntilItIsRecovered() {
        Working editor;
        editor.setFps(30);
        crash(editor);
        editor.answering("Ctrl+N", {"Discard"});
        recover(editor, "Ask Next Time");
        QCOMPARE(editor.fps(), 60);
        recover(editor, "Recover");
        QCOMPARE(editor.fps(), 30);
        QCOMPARE(editor.fpsOnDisk(), 60);
        QVERIFY(editor.state().modified && RecoveryFile::find().empty() && copies().size() == 1);
        editor.press("Ctrl+S");
        QCOMPARE(editor.fpsOnDisk(), 30);
    }

    void asksBeforeRecoveredChangesReplaceANewerFile() {
        Working editor;
        editor.setFps(30);
        crash(editor);
        editor.answering("Ctrl+N", {"Discard"});
        editor.pull(25);
        recover(editor, "Recover");
        editor.answering("Ctrl+S", {"Cancel"});
        QCOMPARE(editor.fpsOnDisk(), 25);
    }

    void takesAPulledFileAsOneUndoStep() {
        Working editor;
        for (const int fps : {25, 50}) {
            editor.pull(fps);
            QTRY_COMPARE(editor.fps(), fps);
            QVERIFY(!editor.state().modified);
        }
        editor.press("Ctrl+Z");
        QCOMPARE(editor.fps(), 25);
        QVERIFY(editor.state().modified);
    }

    void neverSavesOverAPulledFileUnasked() {
        Working editor;
        editor.setFps(30);
        editor.pull(25);
        editor.answering("Ctrl+S", {"Cancel"}); // Save before the editor has noticed the change on disk.
        QTRY_VERIFY(editor.bannerText().contains("has changed on disk"));
        QCOMPARE(editor.fps(), 30);
        QCOMPARE(editor.fpsOnDisk(), 25);
        editor.answering("Ctrl+S", {"Overwrite"});
        QCOMPARE(editor.fpsOnDisk(), 30);
    }

    void keepsTheDocumentWhenItsFileIsSpoiltOrGone() {
        Working editor;
        write(editor.path, "{\n<<<<<<< HEAD\n");
        QTRY_VERIFY(editor.bannerText().contains("line 2: git has left a merge conflict"));
        QFile::remove(editor.path);
        QTRY_VERIFY(editor.bannerText().contains("is gone from the disk"));
        QVERIFY(editor.state().modified);
        editor.press("Ctrl+S");
        QCOMPARE(openProject(editor.path.toStdString()).props.size(), 1);
    }

    void keepsTheFileAndTheDocumentWhenASaveFails() {
#ifdef Q_OS_UNIX
        Working editor;
        editor.setFps(30);
        const auto kept = [&] {
            return editor.state().modified && editor.fps() == 30 && editor.fpsOnDisk() == 60 &&
                   editor.bannerText().contains("cannot be written");
        };

        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{40, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const bool savedWhenFull = editor.window.files().save();
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(!savedWhenFull && kept());
        QCOMPARE(QDir(editor.folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("shot.railwright"));

        const uid_t user = geteuid(); // Root ignores permissions, so a test run by root saves as another user.
        using std::filesystem::perms;
        std::filesystem::permissions(editor.path.toStdString(), perms{0666});
        std::filesystem::permissions(editor.folder.path().toStdString(), perms{0555});
        std::ignore = seteuid(user == 0 ? 65534 : user);
        const bool savedWhenReadOnly = editor.window.files().save();
        std::ignore = seteuid(user);
        std::filesystem::permissions(editor.folder.path().toStdString(), perms::owner_all);
        QVERIFY(!savedWhenReadOnly && kept());
#else
        QSKIP("this system cannot cap the size of a file");
#endif
    }

    void opensALargeProjectInTheBackground() {
        Working editor;
        const QString large = editor.folder.filePath("large.railwright");
        const std::string padding(200'000, ' ');
        write(large, padding + "{");
        editor.window.files().open(large);
        QTRY_VERIFY(editor.bannerText().contains("large.railwright"));
        QCOMPARE(editor.state().path, editor.path);

        write(large, padding + projectText("'rails': [{'name': 'Rail', 'points': [{'position': [0, 0, 0]}, "
                                           "{'position': [3, 4, 0]}]}]"));
        editor.window.files().open(large);
        editor.window.files().startNew();
        QVERIFY(!editor.window.files().opening().running());

        editor.window.files().open(large);
        QVERIFY(editor.project().rails.empty());
        QTRY_COMPARE(editor.state().path, large);
        QVERIFY(!editor.state().modified);
        CHECK_NEAR(editor.state().program->rails.at(0)->tables.length, 5, 1e-6);
    }

    void reloadsALargeProjectInTheBackgroundAndKeepsEditsMadeMeanwhile() {
        Working editor;
        const std::string padding(200'000, ' ');
        write(editor.path, padding + projectText("'fps': 25, 'rails': [{'name': 'Rail', 'points': [{'position': "
                                                 "[0, 0, 0]}, {'position': [3, 4, 0]}]}]"));
        editor.window.files().reload();
        QCOMPARE(editor.fps(), 60);
        QTRY_COMPARE(editor.fps(), 25);
        QVERIFY(!editor.state().modified);
        CHECK_NEAR(editor.state().program->rails.at(0)->tables.length, 5, 1e-6);

        editor.window.files().reload();
        editor.setFps(30);
        QTRY_VERIFY(editor.bannerText().contains("has changed on disk"));
        QCOMPARE(editor.fps(), 30);
    }

    void keepsALevelInTheProjectWhenReadingItIsCancelled() {
        Editor editor;
        editor.window.files().open(asText(fixture("tower.obj")));
        editor.workspace.levels().cancel();
        Job::waitForCancelled();
        QTRY_VERIFY(editor.state().checked);
        QVERIFY(editor.state().program->scenery->instances().empty());
        CHECK_SAYS(editor.state().problemOf(refTo(*editor.project().levels.at(0))), "reading it was cancelled");
    }

    void takesACommaOrAPointInANumberInAnyLocale() {
        QLocale::setDefault(QLocale::German);
        Editor editor;
        for (const char* typed : {"23,976", "23.976"}) {
            editor.type("fps", "60");
            editor.type("fps", typed);
            QCOMPARE(editor.project().settings->fps, 23.976);
        }
        QLocale::setDefault(QLocale::c());
    }

    void showsAnyNameAsText() {
        const QString name = "<b>x</b> a&b ../-y";
        Editor editor(QString("'props': [{'name': '%1', 'position': [0, 0, 0], 'size': [1, 1, 1]}], 'subjects': "
                              "[{'name': '%1', 'position': [0, 0, -9]}],"
                              "'cameras': [{'name': '%1', 'subject': '%1', 'body': {'type': 'fixed', 'position': [0, "
                              "0, 0]}, 'aim': {'group': ['%1']}}]")
                          .arg(name)
                          .toStdString());
        QTRY_VERIFY(editor.state().checked);
        editor.press("F8");
        editor.workspace.apply([&] {
            return Edit{name.toStdString(),
                        setValue(editor.project(), {Ref()}, "fps", 30.0).project,
                        {refTo(*editor.project().cameras[0])}};
        });
        Q_EMIT editor.workspace.failed(name);
        int shown = 0;
        for (const QLabel* label : editor.window.findChildren<QLabel*>()) {
            shown += label->text().contains(name) ? 1 : 0;
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
        }
        QVERIFY(shown >= 2);
        QCOMPARE(editor.window.findChild<QAction*>("edit.undo")->text(), "Undo <b>x</b> a&&b ../-y");
        for (const QAbstractButton* button : editor.window.findChildren<QAbstractButton*>())
            QVERIFY(!button->text().contains("a&b") && !button->toolTip().contains("<b>x"));
        for (const QAbstractItemView* view :
             {editor.find<QAbstractItemView>("outliner"), editor.find("findings")->findChild<QAbstractItemView*>()}) {
            const QString tip = view->model()->index(0, 0, view->model()->index(0, 0)).data(Qt::ToolTipRole).toString();
            CHECK_SAYS(QTextDocumentFragment::fromHtml(tip).toPlainText(), name);
        }
    }
};

TEST_SUITE(KeepingTest)

} // namespace railwright::test::keepingTest

#include "KeepingTest.moc"
