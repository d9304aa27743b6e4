// Drives the Unreal component against the stand-ins, as Unreal's tick would.

#include "Game.h"
#include "CutsceneTests.h"
#include "PlayerTests.h"
#include "SceneTests.h"

#include <sstream>

namespace {

void FollowsAsTheEditorDoes(const nlohmann::json& Answers) {
    for (const nlohmann::json& Run : Answers["runs"]) {
        if (Run["camera"] != "Follow" && Run["camera"] != "Orbit" && Run["camera"] != "Side")
            continue;
        TheWorld.Balls.clear();
        for (const nlohmann::json& Ball : Run["balls"])
            TheWorld.Balls.push_back({ru::ToUnreal(VectorOf(Ball["centre"])), Ball["radius"]});
        FGame Game("export-unreal.json", Run["camera"]);
        for (const nlohmann::json& Step : Run["steps"]) {
            Game.Follow(Step);
            Game.ExpectFrame(Step, Run["camera"]);
        }
    }
}

/// `Target` is what the game locks on to, and `Guard` is where the only subject that is locked on to has its aim point.
void Make(const nlohmann::json& Call, const FVector& Forward, const FVector& Guard, AActor& Target,
          URailwrightCameraComponent& Camera) {
    const FString Name = Call["name"].get<std::string>().c_str();
    const FVector Position = ru::ToUnreal(VectorOf(Call["position"]));
    const FVector Offset = ru::ToUnreal(VectorOf(Call["offset"]));
    const float Value = Call["value"];
    const float Radius = Call["radius"];
    const auto LockOn = [&](const FVector& Point, bool bLocks) {
        Target.Location = Point;
        Camera.LockOn(bLocks ? &Target : nullptr);
    };
    // A conversation's call names a camera and its subjects, or a speaker and perhaps a shot.
    std::istringstream Words(Name.Text);
    FString First;
    std::getline(Words, First.Text, '/');
    TArray<FString> Rest;
    for (std::string Word; std::getline(Words, Word, '/');)
        Rest.Items.emplace_back(Word.c_str());
    const std::map<std::string, std::function<void()>> Calls{
        {"push", [&] { Camera.Push(Name, Call["blend"]); }},
        {"play", [&] { Camera.Play(Name, Call["blend"]); }},
        {"playAt", [&] { Camera.PlayAt(Name, Position, Offset, Call["blend"]); }},
        {"stand", [&] { Camera.PlaceSubject(Name, Position, Offset, Radius); }},
        {"converse", [&] { Camera.Converse(First, Rest, Call["blend"]); }},
        {"speak", [&] { Camera.Speak(First, Rest.Items.empty() ? "" : Rest.Items[0]); }},
        {"release", [&] { Camera.Release(Name, Call["blend"]); }},
        {"set", [&] { Camera.SetState(Name); }},
        {"clear", [&] { Camera.SetState(Name, false); }},
        {"shake", [&] { Camera.Shake(Position, 3, Radius, 0.8F, Value * Radius); }},
        {"place", [&] { Camera.PlaceSubject(Name, Position, Forward); }},
        {"parameter", [&] { Camera.SetParameter(Name, Value); }},
        {"lock", [&] { LockOn(Guard, !Name.IsEmpty()); }},
        {"lockPoint", [&] { LockOn(Position, true); }},
        {"aim", [&] { Camera.PlaceAim(Name, Position); }},
        {"skip", [&] { Camera.Skip(); }},
        {"view", [&] { Camera.SetPlayerView(Value, Call["pitch"]); }},
        {"shift", [&] { Camera.Shift(Offset, Value); }},
        {"carry", [&] { Camera.Carry(Offset, Value); }},
        {"reset", [&] { Camera.ResetCameras(); }},
        {"shakeScale", [&] { Camera.ShakeScale = Value; }},
        {"fovOffset", [&] { Camera.FovOffset = Value; }}};
    Calls.at(Call["call"])();
}

void ExpectPlayersAnswers(const URailwrightCameraComponent& Camera, const nlohmann::json& Step) {
    FVector Point(0, 0, 0);
    AActor* Hit = nullptr;
    const bool bHit = Camera.GetCrosshair(Step["crosshair"]["distance"], Point, Hit);
    Expect(bHit == Step["crosshair"]["hit"] && bHit == (Hit != nullptr) &&
               distance(ru::FromUnreal(Point), VectorOf(Step["crosshair"]["position"])) < 0.1,
           "the crosshair is the editor's");
    float Left = 0;
    float Up = 0;
    Camera.GetPlayerView(Left, Up);
    Expect(std::hypot(std::remainder(Left - Step["view"]["yaw"].get<double>(), 360),
                      Up - Step["view"]["pitch"].get<double>()) < 0.01,
           "the view is the editor's");
    const auto IsSame = [](const FRailwrightFaded& Got, const nlohmann::json& Wanted) {
        return Wanted["object"] == Got.Name.Text && Got.Actor != nullptr &&
               std::abs(Got.Opacity - Wanted["opacity"].get<double>()) < 1e-3;
    };
    Expect(std::ranges::equal(Camera.Faded.Items, Step["faded"], IsSame) &&
               Camera.FadeDistance == Step["fadeDistance"].get<float>(),
           "what is faded is the editor's");
}

void DirectsAsTheEditorDoes(const nlohmann::json& Run, const nlohmann::json& Export) {
    std::vector<AActor> Actors(Run["balls"].size());
    TheWorld.Balls.clear();
    for (const nlohmann::json& Ball : Run["balls"]) {
        AActor& Actor = Actors[TheWorld.Balls.size()];
        Actor.Label = std::to_string(TheWorld.Balls.size()).c_str();
        TheWorld.Balls.push_back({ru::ToUnreal(VectorOf(Ball["centre"])), Ball["radius"], &Actor});
    }
    rw::Vec3 Guard;
    for (const nlohmann::json& Subject : Export["subjects"])
        if (Subject["name"] == "Guard")
            Guard = VectorOf(Subject["position"]) + rw::Vec3{0, 0, Subject["aimHeight"]};
    FGame Game("export-unreal.json", Run["director"]);
    AActor Target;
    std::size_t Heard = 0;
    std::size_t Expected = 0;
    Game.Camera.OnEvent.Listener = [&](const FString&) { ++Heard; };
    for (const nlohmann::json& Step : Run["steps"]) {
        for (const nlohmann::json& Call : Step["calls"])
            Make(Call, ru::ToUnreal(VectorOf(Step["subjectForward"])), ru::ToUnreal(Guard), Target, Game.Camera);
        const FVector Way = Game.Camera.MoveDirection(Step["stick"]["right"], Step["stick"]["forward"]);
        Expect(distance(ru::FromUnreal(Way), VectorOf(Step["direction"])) < 1e-4, "the stick's direction is kept");
        Game.Follow(Step);
        Game.ExpectFrame(Step,
                         Step["live"].get<std::string>() + " at step " + std::to_string(&Step - &Run["steps"][0]));
        ExpectPlayersAnswers(Game.Camera, Step);
        Expected += Step["events"].size();
        Expect(Heard == Expected, "each event is passed on in its frame");
    }
    Expect((Heard > 0 || Run["director"] == "Anywhere") && TheManager.Cuts > 0, "events and cuts are passed on");
    TheWorld.Balls.clear();
}

void TakesTheGamesWord(const char* StartWith) {
    TheWorld.Balls.clear();
    FGame Game("export-unreal.json", StartWith);
    Expect(Game.Camera.Push("Textbook", 0) == (*StartWith == 0), "only a director takes a push");
    Game.Player.Location = FVector(0, 0, 90);
    Game.Player.Forward = FVector(1, 0, 0);
    Game.Tick(0.02);
    Game.Player.Location.X = 50000;
    const int Cuts = TheManager.Cuts;
    Expect(Game.Camera.SetSetting("Textbook", "body.distance", 730) && Game.Camera.TeleportSubject("Hero"),
           "a known camera and subject are accepted");
    Expect(!Game.Camera.SetSetting("Nothing", "body.distance", 1) && !Game.Camera.TeleportSubject("Nobody"),
           "unknown names are refused");
    Game.Tick(0.02);
    Expect(std::abs(Game.Camera.Location.X - (50000 - 730)) < 1e-6 && TheManager.Cuts == Cuts + 1,
           "a teleport cuts to the distance that was set");
}

/// A picture of 16:9 is 16 ÷ 9 times as wide as a sensor whose height it fills.
void GivesTheViewItsLens(const std::string& Folder) {
    nlohmann::json Export = nlohmann::json::parse(std::ifstream(Folder + "/export-unreal.json"));
    for (nlohmann::json& Camera : Export["cameras"])
        if (Camera["name"] == "Textbook")
            Camera["lens"].update(
                {{"fov", 90}, {"fovAxis", "horizontal"}, {"focalLength", 6.26}, {"fStop", 2}, {"near", 3}});
    for (nlohmann::json& Take : Export["takes"])
        if (Take["name"] == "Rack")
            Take["sensors"] = {{{"time", 1}, {"height", 13}}};
    for (nlohmann::json& Camera : Export["cameras"])
        Camera["probes"] = nlohmann::json::array();
    std::ofstream(Folder + "/unreal/lenses.json") << Export;
    TheWorld.Balls.clear();
    for (const char* StartWith : {"", "Textbook"}) {
        FGame Game("unreal/lenses.json", StartWith);
        Expect(Game.View().PerspectiveNearClipPlane < 0, "the near plane is the project's until there is a frame");
        Game.Camera.Push("Textbook", 0);
        Game.Tick(0.1);
        Game.ExpectSensorWidth(12.52, "a live Super 16 camera");
        Expect(Game.View().PerspectiveNearClipPlane == 3 && Game.View().FOV == Game.Camera.FieldOfView,
               "the view has the lens's near plane and FOV");
        Game.Camera.Play("Rack", 0);
        Game.Tick(0.5);
        Game.ExpectSensorWidth(24.0 * 16 / 9, "a take's full-frame shot");
        Expect(Game.View().PerspectiveNearClipPlane == 10, "the view has the take's near plane");
        Game.Tick(0.6);
        Game.ExpectSensorWidth(13.0 * 16 / 9, "a take's Micro Four Thirds shot");
    }
}

void SeesPastASurfaceThatItIsLeaving() {
    TheWorld.Balls = {{{-105, 0, 0}, 100}, {{410, 0, 0}, 100}};
    const AActor Player;
    ru::FLevelSweeps Level;
    Level.Player = &Player;
    const double Reach = Level.sweep({}, {1000, 0, 0}, 10).value_or(rw::Contact{-1, {}}).distance;
    Expect(std::abs(Reach - 300) < 1e-3, "a sweep that starts on one ball finds the next");
}

void SaysWhatIsWrong() {
    for (const auto& [File, Name, Words] : {std::tuple("lost.json", "", "cannot be read"),
                                            {"export-unreal.json", "Nobody", "Nobody"},
                                            {"export-gltf.json", "", "for gltf"}}) {
        Logged.clear();
        FGame(File, Name).Tick(0.1);
        Expect(!Logged.empty() && Logged[0].find(Words) != std::string::npos, std::string("it logs ") + Words);
    }
}

void ReadsAChangedExportAgain(const std::string& Folder) {
    nlohmann::json Export = nlohmann::json::parse(std::ifstream(Folder + "/export-unreal.json"));
    const std::string Path = Folder + "/unreal/watched.json";
    std::ofstream(Path) << Export;
    FGame Game("unreal/watched.json", "Follow");
    Game.Tick(0.3);
    const double Before = Game.Camera.Location.Z;
    for (nlohmann::json& Camera : Export["cameras"])
        Camera["body"]["height"] = Camera["body"]["height"].get<double>() + 100;
    std::ofstream(Path) << Export;
    std::filesystem::last_write_time(Path, FDateTime::clock::now() + std::chrono::seconds(1));
    Game.Tick(0.3);
    Expect(std::abs(Game.Camera.Location.Z - Before - 100) < 1e-6, "a changed export is read again");
}

} // namespace

int main(int /*Count*/, char** Arguments) {
    try {
        FPaths::Content = Arguments[1];
        const auto Answers = nlohmann::json::parse(std::ifstream(FPaths::Content.Text + "/conformance-unreal.json"));
        FollowsAsTheEditorDoes(Answers);
        const auto Export = nlohmann::json::parse(std::ifstream(FPaths::Content.Text + "/export-unreal.json"));
        for (const nlohmann::json& Run : Answers["directorRuns"])
            DirectsAsTheEditorDoes(Run, Export);
        TestPlayersCalls(Export);
        TakesTheGamesWord("");
        TakesTheGamesWord("Textbook");
        GivesTheViewItsLens(FPaths::Content.Text);
        TestCutscenes();
        TestScenes(Export);
        Expect(Logged.empty(), "a good export logs nothing");
        SeesPastASurfaceThatItIsLeaving();
        SaysWhatIsWrong();
        ReadsAChangedExportAgain(FPaths::Content.Text);
    } catch (const std::exception& Error) {
        std::cout << Error.what() << '\n';
        return 1;
    }
    return Failures > 0 ? 1 : 0;
}
