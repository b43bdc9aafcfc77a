/** Plays the sounds that the game has made. A browser allows none until the player has pressed something. */
const speaker = {
    /** @type {AudioContext | undefined} */
    context: undefined,
    /** @type {Map<number, AudioBuffer>} */
    sounds: new Map(),
    /** @type {number | undefined} */
    hush: undefined,

    /** @param {number} sound */
    knows(sound) {
        return speaker.sounds.has(sound);
    },

    /** @type {(sound: number, samples: Float32Array, sampleRate: number) => void} */
    learn(sound, samples, sampleRate) {
        const buffer = new AudioBuffer({ length: samples.length, sampleRate });
        buffer.getChannelData(0).set(samples);
        speaker.sounds.set(sound, buffer);
    },

    /** @type {(sound: number, gain: number) => void} */
    play(sound, gain) {
        const context = speaker.wake();
        if (!context) return;
        const source = new AudioBufferSourceNode(context, { buffer: speaker.sounds.get(sound) });
        source.connect(new GainNode(context, { gain })).connect(context.destination);
        source.start();
    },

    /** Safari starts its sound only within a tap, so the first one calls this. */
    wake() {
        if (navigator.userActivation?.hasBeenActive === false) return undefined;
        const context = (speaker.context ??= new AudioContext());
        context.resume().catch(() => {}); // there may be no sound device
        // An open sound device keeps the machine awake.
        clearTimeout(speaker.hush);
        speaker.hush = setTimeout(() => context.suspend().catch(() => {}), 5000);
        return context;
    },
};
