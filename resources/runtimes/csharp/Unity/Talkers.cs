using System;
using System.Collections.Generic;
using UnityEngine;

namespace Railwright {

/// The objects in a director's latest conversation. One that stands for none of the export's subjects is a guest, and
/// borrows a subject that is named after its place in the list, so any number of objects may share a name.
sealed class Talkers {
    readonly LiveDirector director;
    readonly Export export;
    /// The object that last borrowed each guest's subject.
    readonly Dictionary<string, Transform> guests = new Dictionary<string, Transform>();
    string camera;
    Transform[] actors = {};
    string[] names = {};

    public Talkers(LiveDirector director, Export export) {
        this.director = director;
        this.export = export;
    }

    /// `subjectOf` gives the subject that an object stands for, or null. Throws as LiveDirector.Converse does.
    public void Begin(string cameraName, Transform[] party, double? blend, Func<Transform, string> subjectOf) {
        if (Array.Exists(party, actor => actor == null))
            throw new ArgumentException("Someone in the conversation is null or has been destroyed.");
        string[] subjects = Array.ConvertAll(party, actor => subjectOf(actor) ?? GuestAt(Array.IndexOf(party, actor)));
        // The director must know each guest. If it refuses the call, the next Follow puts the earlier guests back.
        for (int i = 0; i < party.Length; i++)
            if (subjectOf(party[i]) == null)
                PlaceGuest(subjects[i], party[i]);
        director.Converse(cameraName, subjects, blend);
        for (int i = 0; i < party.Length; i++) {
            if (subjectOf(party[i]) != null || (guests.ContainsKey(subjects[i]) && guests[subjects[i]] == party[i]))
                continue;
            guests[subjects[i]] = party[i];
            director.TeleportSubject(subjects[i]);
        }
        camera = cameraName;
        actors = party;
        names = subjects;
    }

    public bool Speak(Transform speaker, ShotSize? shot) {
        if (speaker == null)
            return director.Speak(null, shot);
        int index = Array.IndexOf(actors, speaker);
        return index >= 0 && director.Speak(names[index], shot);
    }

    public bool End(double? blend) => camera != null && director.Release(camera, blend);

    /// While the conversation's camera is shown, this tells the director where the guests are, and adds everyone to
    /// `ignored`. A guest that has been destroyed stays where it last was.
    public void Follow(List<Transform> ignored) {
        if (camera == null || !director.Shows(camera))
            return;
        for (int i = 0; i < actors.Length; i++) {
            if (actors[i] == null)
                continue;
            ignored.Add(actors[i]);
            if (guests.ContainsKey(names[i]))
                PlaceGuest(names[i], actors[i]);
        }
    }

    static string GuestAt(int index) => "Railwright guest " + (index + 1);

    void PlaceGuest(string name, Transform guest) {
        double height = RailwrightActor.HeightOf(guest) ?? PlayersHeight();
        director.PlaceSubject(name, guest.position.ToVec3(), guest.forward.ToVec3(), height);
    }

    /// As the export has it.
    double PlayersHeight() {
        const double usual = 1.8;
        foreach (SubjectData subject in export.Data.subjects)
            if (subject.name == director.Subject)
                return subject.height;
        return usual;
    }
}

}
