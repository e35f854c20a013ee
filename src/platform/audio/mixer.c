#include "platform/audio/mixer.h"

#include <math.h>

#define ATTACK_SECONDS 0.004

enum { HARMONICS = 6 };

void mixer_add(Mixer *mixer, Tone tone)
{
    if (mixer->count < MAX_VOICES)
        mixer->voices[mixer->count++] = (Voice){tone, -audio_frames_in(tone.delay)};
}

void mixer_hush(Mixer *mixer)
{
    for (int i = mixer->count - 1; i >= 0; i--) {
        if (mixer->voices[i].age <= 0)
            mixer->voices[i] = mixer->voices[--mixer->count];
    }
}

static double waveform(double cycles, double brightness)
{
    double sum = 0;
    double weights = 0;
    double weight = 1;
    for (int harmonic = 1; harmonic <= HARMONICS && weight > 0.01; harmonic++) {
        sum += weight * sin(2 * M_PI * harmonic * cycles);
        weights += weight;
        weight *= brightness;
    }
    return sum / weights;
}

static double sample_of(const Voice *voice)
{
    const Tone *tone = &voice->tone;
    double seconds = (double)voice->age / AUDIO_RATE;
    double progress = (double)voice->age / (double)audio_frames_in(tone->duration);
    double mean_hz = tone->from_hz + (tone->to_hz - tone->from_hz) * progress / 2;
    double envelope = fmin(seconds / ATTACK_SECONDS, 1) * (1 - progress) * (1 - progress);
    double flutter = (1 + cos(2 * M_PI * tone->flutter_hz * seconds)) / 2;
    return tone->level * envelope * flutter * waveform(mean_hz * seconds, tone->brightness);
}

static double next_sample(Mixer *mixer)
{
    double sum = 0;
    for (int i = mixer->count - 1; i >= 0; i--) {
        Voice *voice = &mixer->voices[i];
        if (voice->age >= audio_frames_in(voice->tone.duration))
            *voice = mixer->voices[--mixer->count];
        else if (voice->age++ >= 0)
            sum += sample_of(voice);
    }
    return sum;
}

void mixer_render(Mixer *mixer, AudioFrame *frames, int count)
{
    for (int i = 0; i < count; i++) {
        // tanh() stays within 1 by rounding peaks off, where a clamp would cut them.
        int16_t sample = (int16_t)(tanh(next_sample(mixer)) * mixer->ceiling * INT16_MAX);
        frames[i] = (AudioFrame){{sample, sample}};
    }
}
