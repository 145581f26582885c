# Everyday exercise. The METs are those of the 2011 Compendium of Physical Activities (Ainsworth et al., Med Sci Sports
# Exerc 43:1575). The choice of activities, their names and the usual paces are model-written.
#   mets     at a light, a moderate and a hard effort; one figure holds for all three
#   kmh      likewise the pace, which turns a distance into minutes
#   by_kmh   the MET at each pace, where the pace is known. Between two it is interpolated
#   also     names of the activity
#   did      verbs that say it was done
#   races    names that give a distance too, in km

walking:
  mets: [2.8, 3.5, 4.3]
  kmh: [3.2, 4.8, 5.6]
  by_kmh: {2.5: 2.0, 3.2: 2.8, 4.0: 3.0, 4.8: 3.5, 5.6: 4.3, 6.4: 5.0, 7.2: 7.0, 8.0: 8.3}
  also: [walk, stroll, steps, walkies]
  did: [walked, strolled, wandered]
running:
  mets: [7.0, 8.0, 11.5]
  kmh: [7.2, 8.0, 12.1]
  by_kmh: {6.4: 6.0, 8.0: 8.3, 8.4: 9.0, 9.7: 9.8, 10.8: 10.5, 11.3: 11.0, 12.1: 11.5, 12.9: 11.8, 13.8: 12.3, 14.5: 12.8,
           16.1: 14.5, 17.7: 16.0, 19.3: 19.0, 20.9: 19.8, 22.5: 23.0}
  also: [run, jog, jogging, treadmill, sprints]
  races: {parkrun: 5, park run: 5, 5k: 5, 10k: 10, half marathon: 21.1, half a marathon: 21.1, marathon: 42.2}
  did: [ran, jogged, sprinted]
cycling:
  mets: [4.0, 7.5, 10.0]
  kmh: [14, 20, 24]
  by_kmh: {8.9: 3.5, 15.1: 5.8, 17.6: 6.8, 20.8: 8.0, 24.1: 10.0, 28.2: 12.0, 33.0: 15.8}
  also: [cycle, bike, bike ride, biking, bicycle, mountain biking]
  did: [cycled, biked, pedalled, rode]
swimming:
  mets: [5.8, 6.0, 9.8]
  kmh: [1.5, 2.0, 4.0]
  by_kmh: {1.8: 5.8, 2.7: 8.3, 4.1: 10.0}
  also: [swim, lengths]
  did: [swam, swum]
hiking: {mets: [5.3, 6.0, 7.8], kmh: [3, 4, 4.5], also: [hike, trek, trekking, hillwalking], did: [hiked, trekked]}
rowing: {mets: [4.8, 7.0, 8.5], kmh: [10, 12, 13.5], also: [rowing machine, rower, erg], did: [rowed]}
exercise bike: {mets: [4.8, 7.0, 8.8], also: [stationary bike, indoor cycling, peloton]}
spinning: {mets: [8.5], also: [spin, spin class]}
cross trainer: {mets: [5.0], also: [elliptical]}
stair climbing: {mets: [4.0, 8.8, 9.0], also: [stairmaster, stair machine, climbing stairs]}
weight training: {mets: [3.5, 3.5, 6.0], also: [weights, lifting, weightlifting, weight lifting, strength training, leg day, resistance training], did: [lifted weights]}
gym workout: {mets: [5.0, 5.5, 7.8], also: [gym, workout, work out, working out, exercise, cardio], did: [worked out, exercised, trained]}
circuit training: {mets: [4.3, 8.0, 8.0], also: [circuits, hiit, crossfit, bootcamp, kettlebells, interval training]}
bodyweight exercises: {mets: [2.8, 3.8, 8.0], also: [calisthenics, push ups, pushups, press ups, sit ups, squats, burpees]}
aerobics: {mets: [5.0, 7.3, 7.3], also: [zumba, step class, exercise class, fitness class]}
water aerobics: {mets: [5.3], also: [aqua aerobics, aquafit]}
yoga: {mets: [2.5, 2.5, 4.0]}
pilates: {mets: [3.0], also: [barre]}
stretching: {mets: [2.3], also: [stretches], did: [stretched]}
tai chi: {mets: [3.0], also: [qigong]}
skipping: {mets: [8.8, 11.8, 12.3], also: [jump rope, jumping rope]}
dancing: {mets: [3.0, 5.0, 7.8], also: [dance, ballet], did: [danced]}
football: {mets: [7.0, 7.0, 10.0], also: [soccer, footie, footy, five a side, 5 a side]}
rugby: {mets: [6.3, 8.3, 8.3]}
basketball: {mets: [4.5, 6.5, 8.0]}
volleyball: {mets: [3.0, 4.0, 6.0]}
hockey: {mets: [7.8]}
cricket: {mets: [4.8]}
baseball: {mets: [5.0], also: [softball]}
tennis: {mets: [5.0, 7.3, 8.0]}
table tennis: {mets: [4.0], also: [ping pong]}
badminton: {mets: [5.5, 5.5, 7.0]}
squash: {mets: [7.3, 7.3, 12.0]}
padel: {mets: [6.0, 6.0, 10.0], also: [pickleball]}  # as paddleball
golf: {mets: [4.8], did: [golfed]}
boxing: {mets: [5.5, 5.5, 7.8], did: [sparred]}
martial arts: {mets: [5.3, 10.3, 10.3], also: [karate, judo, jiu jitsu, bjj, taekwondo, kickboxing]}
climbing: {mets: [5.8, 5.8, 7.5], also: [bouldering, rock climbing]}
kayaking: {mets: [5.0], also: [canoeing], did: [kayaked]}
surfing: {mets: [3.0], did: [surfed]}
skiing: {mets: [4.3, 5.3, 8.0], also: [snowboarding], did: [skied]}
skating: {mets: [7.0], also: [ice skating, rollerblading], did: [skated]}
horse riding: {mets: [3.8, 5.5, 7.3], also: [horseback riding]}
gardening: {mets: [2.3, 3.8, 5.8], also: [weeding, yard work], did: [gardened]}
mowing: {mets: [5.5], did: [mowed]}
housework: {mets: [2.3, 3.3, 3.5], also: [hoovering, vacuuming], did: [hoovered, vacuumed]}
