<?xml version="1.0"?>
<opencv_storage>
<cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>15</height>
  <width>38</width>
  <stageParams>
    <boostType>GAB</boostType>
    <minHitRate>9.9900001287460327e-01</minHitRate>
    <maxFalseAlarm>2.5000000000000000e-01</maxFalseAlarm>
    <weightTrimRate>9.4999999999999996e-01</weightTrimRate>
    <maxDepth>1</maxDepth>
    <maxWeakCount>400</maxWeakCount></stageParams>
  <featureParams>
    <maxCatCount>0</maxCatCount>
    <featSize>1</featSize>
    <mode>ALL</mode></featureParams>
  <stageNum>14</stageNum>
  <stages>
    <!-- stage 0 -->
    <_>
      <maxWeakCount>10</maxWeakCount>
      <stageThreshold>-1.4232563972473145e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 0 -5.2176460623741150e-02</internalNodes>
          <leafValues>
            8.9894390106201172e-01 -1.6242480278015137e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1 -1.7889238893985748e-02</internalNodes>
          <leafValues>
            6.4367520809173584e-01 -4.5587322115898132e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 8.5027012974023819e-03</internalNodes>
          <leafValues>
            -4.2157509922981262e-01 5.5139982700347900e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 3 -2.3664612323045731e-02</internalNodes>
          <leafValues>
            6.5047812461853027e-01 -2.9419961571693420e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 4 2.2366906702518463e-01</internalNodes>
          <leafValues>
            -2.4208629131317139e-01 5.7214671373367310e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 5 -1.2945964932441711e-01</internalNodes>
          <leafValues>
            7.1241396665573120e-01 -2.5115582346916199e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 6 1.7315828800201416e-01</internalNodes>
          <leafValues>
            -1.3297714293003082e-01 6.9182175397872925e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 7 -1.2994621880352497e-02</internalNodes>
          <leafValues>
            4.5021766424179077e-01 -2.6808491349220276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 8 -1.0683855041861534e-02</internalNodes>
          <leafValues>
            5.2010345458984375e-01 -1.8902213871479034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 9 3.0823875218629837e-02</internalNodes>
          <leafValues>
            -2.2788377106189728e-01 5.3396850824356079e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 1 -->
    <_>
      <maxWeakCount>21</maxWeakCount>
      <stageThreshold>-1.4785554409027100e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 10 2.6944806799292564e-02</internalNodes>
          <leafValues>
            1.3338357210159302e-01 8.3837449550628662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 11 -6.4926497638225555e-02</internalNodes>
          <leafValues>
            5.5592799186706543e-01 -3.3636182546615601e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 12 5.4223950952291489e-02</internalNodes>
          <leafValues>
            -3.3839276432991028e-01 5.1119524240493774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 13 2.7512949891388416e-03</internalNodes>
          <leafValues>
            -4.9293315410614014e-01 2.9890245199203491e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 14 2.7534945402294397e-03</internalNodes>
          <leafValues>
            -4.3830043077468872e-01 3.2220456004142761e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 15 -1.9106987118721008e-01</internalNodes>
          <leafValues>
            5.4120934009552002e-01 -2.1718923747539520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 16 -1.1058759689331055e-01</internalNodes>
          <leafValues>
            6.2477385997772217e-01 -2.4638195335865021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 17 -7.1234554052352905e-03</internalNodes>
          <leafValues>
            3.3878377079963684e-01 -3.3685475587844849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -3.5902210511267185e-03</internalNodes>
          <leafValues>
            5.4999685287475586e-01 -1.6115310788154602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 19 -4.8588397912681103e-03</internalNodes>
          <leafValues>
            6.4311313629150391e-01 -1.2950658798217773e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 20 -1.3907117769122124e-02</internalNodes>
          <leafValues>
            5.5313152074813843e-01 -1.4748738706111908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 21 1.1855507269501686e-02</internalNodes>
          <leafValues>
            -1.6942912340164185e-01 4.2477983236312866e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 22 -4.3248273432254791e-03</internalNodes>
          <leafValues>
            3.7843954563140869e-01 -1.7459201812744141e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 23 8.5549261420965195e-03</internalNodes>
          <leafValues>
            -1.3443237543106079e-01 5.0953531265258789e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 4.5820893719792366e-03</internalNodes>
          <leafValues>
            1.4497809112071991e-01 -5.8697885274887085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 24 -6.3187405467033386e-03</internalNodes>
          <leafValues>
            -6.9857805967330933e-01 1.1110293865203857e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 25 -1.0444316081702709e-02</internalNodes>
          <leafValues>
            3.1657332181930542e-01 -2.3306387662887573e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 8.2031060010194778e-03</internalNodes>
          <leafValues>
            -1.4153444766998291e-01 5.5606526136398315e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 27 -1.0824283584952354e-02</internalNodes>
          <leafValues>
            4.4433781504631042e-01 -1.4493395388126373e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 28 -1.1621769517660141e-02</internalNodes>
          <leafValues>
            4.8813953995704651e-01 -1.5168476104736328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 29 -2.0788798108696938e-02</internalNodes>
          <leafValues>
            4.8264214396476746e-01 -1.5365339815616608e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 2 -->
    <_>
      <maxWeakCount>37</maxWeakCount>
      <stageThreshold>-1.5221483707427979e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 30 4.5194640755653381e-02</internalNodes>
          <leafValues>
            8.4100149571895599e-02 8.1483477354049683e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 31 1.7880329489707947e-01</internalNodes>
          <leafValues>
            -1.6605372726917267e-01 5.7033717632293701e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 32 -3.3430702984333038e-02</internalNodes>
          <leafValues>
            6.6661167144775391e-01 -1.4772479236125946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 33 -2.8687801212072372e-02</internalNodes>
          <leafValues>
            5.8455991744995117e-01 -2.1356679499149323e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 34 9.8163317888975143e-03</internalNodes>
          <leafValues>
            -4.2946583032608032e-01 3.0813848972320557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 35 -8.3508631214499474e-03</internalNodes>
          <leafValues>
            4.0776923298835754e-01 -2.9478096961975098e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 36 -6.7893207073211670e-02</internalNodes>
          <leafValues>
            -7.0482718944549561e-01 1.0472442954778671e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 4.6535126864910126e-02</internalNodes>
          <leafValues>
            -1.3622187077999115e-01 6.2889617681503296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 38 -1.3982439041137695e-01</internalNodes>
          <leafValues>
            5.1833188533782959e-01 -1.6251979768276215e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 39 1.3943478465080261e-01</internalNodes>
          <leafValues>
            -1.5689824521541595e-01 5.5492943525314331e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 40 -7.8551638871431351e-03</internalNodes>
          <leafValues>
            3.8887441158294678e-01 -2.3647621273994446e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 41 6.2025867402553558e-02</internalNodes>
          <leafValues>
            1.1655412614345551e-01 -6.7693048715591431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 42 1.1355992406606674e-02</internalNodes>
          <leafValues>
            -1.6379235684871674e-01 4.2405048012733459e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 43 -1.4967720955610275e-02</internalNodes>
          <leafValues>
            5.8816164731979370e-01 -1.0999038070440292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 44 -1.8040161812677979e-03</internalNodes>
          <leafValues>
            -5.6028878688812256e-01 1.2488599866628647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 45 -6.2253726646304131e-03</internalNodes>
          <leafValues>
            -5.2781581878662109e-01 1.0737727582454681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 46 -1.3179129920899868e-02</internalNodes>
          <leafValues>
            5.3701972961425781e-01 -1.4090321958065033e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -1.3081844896078110e-02</internalNodes>
          <leafValues>
            5.0656384229660034e-01 -1.1809821426868439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 48 1.9103094935417175e-01</internalNodes>
          <leafValues>
            8.0115377902984619e-02 -7.8510463237762451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 49 -1.0139513760805130e-02</internalNodes>
          <leafValues>
            3.7940531969070435e-01 -1.7119693756103516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 50 -2.3494701832532883e-02</internalNodes>
          <leafValues>
            2.5796595215797424e-01 -2.0813950896263123e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 51 -1.3343770056962967e-02</internalNodes>
          <leafValues>
            4.3472099304199219e-01 -1.5084660053253174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 52 -3.3416181802749634e-02</internalNodes>
          <leafValues>
            2.4529278278350830e-01 -2.7988895773887634e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 53 5.3222174756228924e-03</internalNodes>
          <leafValues>
            -1.4324644207954407e-01 4.2580142617225647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 -9.4239637255668640e-03</internalNodes>
          <leafValues>
            4.9343249201774597e-01 -1.2065618485212326e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 55 9.3538155779242516e-03</internalNodes>
          <leafValues>
            -1.4300104975700378e-01 3.8830018043518066e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 56 -1.5252506732940674e-01</internalNodes>
          <leafValues>
            4.2877915501594543e-01 -1.0887842625379562e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 57 1.9831171631813049e-01</internalNodes>
          <leafValues>
            -1.6863813996315002e-01 4.5762977004051208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 -2.8997063636779785e-03</internalNodes>
          <leafValues>
            3.6128252744674683e-01 -1.3988751173019409e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -1.9645951688289642e-03</internalNodes>
          <leafValues>
            -5.3575986623764038e-01 1.0318937152624130e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 60 2.4546715430915356e-03</internalNodes>
          <leafValues>
            -1.1844556033611298e-01 4.7730624675750732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 1.6165889101102948e-03</internalNodes>
          <leafValues>
            1.2837342917919159e-01 -4.7009691596031189e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -1.8615929875522852e-03</internalNodes>
          <leafValues>
            3.6021730303764343e-01 -1.5656159818172455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 63 1.8802755512297153e-03</internalNodes>
          <leafValues>
            1.1059908568859100e-01 -5.3657299280166626e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 64 -1.7701933160424232e-02</internalNodes>
          <leafValues>
            1.7575250566005707e-01 -2.9923820495605469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 65 -1.0495580732822418e-02</internalNodes>
          <leafValues>
            4.9602022767066956e-01 -1.2189551442861557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 66 -2.6235613971948624e-02</internalNodes>
          <leafValues>
            4.0110465884208679e-01 -1.2198674678802490e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 3 -->
    <_>
      <maxWeakCount>59</maxWeakCount>
      <stageThreshold>-1.2143291234970093e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 67 -6.2804743647575378e-02</internalNodes>
          <leafValues>
            7.8494167327880859e-01 1.2162759900093079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 68 -4.4162529520690441e-03</internalNodes>
          <leafValues>
            3.9578557014465332e-01 -3.2727953791618347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 69 -2.1373705938458443e-02</internalNodes>
          <leafValues>
            4.9441450834274292e-01 -2.0161408185958862e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -1.1845381930470467e-02</internalNodes>
          <leafValues>
            4.9816954135894775e-01 -1.5997298061847687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 71 -9.8196603357791901e-03</internalNodes>
          <leafValues>
            2.1734885871410370e-01 -3.2369866967201233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 72 -9.6629835665225983e-02</internalNodes>
          <leafValues>
            3.0815935134887695e-01 -2.7055794000625610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 73 1.9491654634475708e-01</internalNodes>
          <leafValues>
            -1.8159532546997070e-01 4.7005110979080200e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 74 -1.2223806977272034e-01</internalNodes>
          <leafValues>
            4.2187586426734924e-01 -1.7364957928657532e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 75 -4.1329566389322281e-02</internalNodes>
          <leafValues>
            5.1844251155853271e-01 -1.3256101310253143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 76 -5.5877994745969772e-03</internalNodes>
          <leafValues>
            -6.0768854618072510e-01 1.0899897664785385e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 77 1.9017525017261505e-02</internalNodes>
          <leafValues>
            -2.0122203230857849e-01 3.2509005069732666e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 -3.7128906697034836e-03</internalNodes>
          <leafValues>
            4.2122352123260498e-01 -1.4663740992546082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 79 4.9994098953902721e-03</internalNodes>
          <leafValues>
            1.1626935750246048e-01 -5.4816061258316040e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 5.3890682756900787e-03</internalNodes>
          <leafValues>
            -1.4616046845912933e-01 4.4991052150726318e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 81 -3.0594216659665108e-03</internalNodes>
          <leafValues>
            4.2151546478271484e-01 -1.4058819413185120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 -2.2269051987677813e-03</internalNodes>
          <leafValues>
            -5.4186010360717773e-01 1.1874344944953918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 7.8227091580629349e-03</internalNodes>
          <leafValues>
            -1.3515456020832062e-01 4.5243024826049805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 6.7233117297291756e-03</internalNodes>
          <leafValues>
            -1.1411733925342560e-01 4.4410428404808044e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 84 1.0769218206405640e-02</internalNodes>
          <leafValues>
            -1.4943827688694000e-01 4.1670832037925720e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 85 -2.0598908886313438e-03</internalNodes>
          <leafValues>
            -6.0358512401580811e-01 9.0709269046783447e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 86 2.8256424702703953e-03</internalNodes>
          <leafValues>
            -2.8607472777366638e-01 2.0329453051090240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 87 2.7891728095710278e-03</internalNodes>
          <leafValues>
            8.8763967156410217e-02 -5.7977062463760376e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 88 1.2546947225928307e-02</internalNodes>
          <leafValues>
            -1.3947722315788269e-01 3.6893916130065918e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 89 -6.0020252130925655e-03</internalNodes>
          <leafValues>
            3.3831989765167236e-01 -1.3930347561836243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 90 -2.9393360018730164e-03</internalNodes>
          <leafValues>
            4.8774150013923645e-01 -1.0286241024732590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 2.0138785243034363e-02</internalNodes>
          <leafValues>
            -6.9115266203880310e-02 5.9215986728668213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 92 -6.5248431637883186e-03</internalNodes>
          <leafValues>
            4.3111693859100342e-01 -8.4163993597030640e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 93 -6.8168467842042446e-03</internalNodes>
          <leafValues>
            2.5652745366096497e-01 -1.6513930261135101e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 94 9.2799020931124687e-03</internalNodes>
          <leafValues>
            -1.9941218197345734e-01 2.3308280110359192e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 1.8323918804526329e-02</internalNodes>
          <leafValues>
            -1.0425191372632980e-01 4.3597236275672913e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 96 -9.7213918343186378e-03</internalNodes>
          <leafValues>
            4.6314224600791931e-01 -9.6050411462783813e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 97 -1.5340354293584824e-03</internalNodes>
          <leafValues>
            -4.2344743013381958e-01 1.0674231499433517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 4.2353980243206024e-03</internalNodes>
          <leafValues>
            -1.0708504915237427e-01 4.4188350439071655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 -4.4384570792317390e-03</internalNodes>
          <leafValues>
            4.1444221138954163e-01 -1.3881225883960724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 100 -3.4814476966857910e-01</internalNodes>
          <leafValues>
            6.6231852769851685e-01 -7.5916819274425507e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 101 -4.6926371753215790e-02</internalNodes>
          <leafValues>
            2.7493774890899658e-01 -2.1695218980312347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 102 9.3632504343986511e-02</internalNodes>
          <leafValues>
            7.1600757539272308e-02 -6.9814687967300415e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 103 -5.6824451312422752e-03</internalNodes>
          <leafValues>
            3.3988934755325317e-01 -1.3949337601661682e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 104 7.0046065375208855e-03</internalNodes>
          <leafValues>
            -1.0415473580360413e-01 4.1880884766578674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 105 3.9004059508442879e-03</internalNodes>
          <leafValues>
            1.0649121552705765e-01 -4.6019923686981201e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 -3.9254073053598404e-03</internalNodes>
          <leafValues>
            4.2942497134208679e-01 -1.1074934899806976e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 107 4.5562665909528732e-03</internalNodes>
          <leafValues>
            -1.7703571915626526e-01 3.0289953947067261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 108 -2.1309593692421913e-02</internalNodes>
          <leafValues>
            1.8702106177806854e-01 -2.1935002505779266e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 109 -1.7376458272337914e-02</internalNodes>
          <leafValues>
            4.4896087050437927e-01 -8.7254099547863007e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 110 8.1304656341671944e-03</internalNodes>
          <leafValues>
            -1.0869352519512177e-01 3.4838491678237915e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 111 3.5257083363831043e-03</internalNodes>
          <leafValues>
            -2.0250476896762848e-01 1.9753977656364441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 1.6847612569108605e-03</internalNodes>
          <leafValues>
            9.8510369658470154e-02 -4.3445137143135071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -1.7742436612024903e-03</internalNodes>
          <leafValues>
            -4.7740578651428223e-01 8.7620370090007782e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 -9.5972418785095215e-03</internalNodes>
          <leafValues>
            4.2679944634437561e-01 -9.5443658530712128e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 114 -1.2778664007782936e-02</internalNodes>
          <leafValues>
            3.2520717382431030e-01 -1.2679700553417206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 115 -1.4026533812284470e-02</internalNodes>
          <leafValues>
            -4.3716731667518616e-01 1.0030533373355865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 116 1.0084101930260658e-02</internalNodes>
          <leafValues>
            -1.3241416215896606e-01 3.1994774937629700e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 117 -2.1657655015587807e-02</internalNodes>
          <leafValues>
            2.6302993297576904e-01 -1.5060761570930481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 118 -8.0787139013409615e-03</internalNodes>
          <leafValues>
            3.0041873455047607e-01 -1.5295949578285217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 -1.4598118141293526e-02</internalNodes>
          <leafValues>
            4.8690086603164673e-01 -7.9126380383968353e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 120 -6.5183620899915695e-03</internalNodes>
          <leafValues>
            3.6874204874038696e-01 -9.2435002326965332e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 121 5.6341704912483692e-03</internalNodes>
          <leafValues>
            -9.7407549619674683e-02 4.3355771899223328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 122 1.5826808288693428e-02</internalNodes>
          <leafValues>
            -1.6350542008876801e-01 2.3530110716819763e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 123 -9.1220140457153320e-02</internalNodes>
          <leafValues>
            4.8525181412696838e-01 -8.8976681232452393e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 4 -->
    <_>
      <maxWeakCount>78</maxWeakCount>
      <stageThreshold>-1.0469973087310791e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 124 -3.2639186829328537e-02</internalNodes>
          <leafValues>
            7.4863278865814209e-01 1.3520157337188721e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 125 3.1045872718095779e-02</internalNodes>
          <leafValues>
            -7.0353053510189056e-02 5.5750268697738647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 126 -1.4724722132086754e-02</internalNodes>
          <leafValues>
            3.5196444392204285e-01 -2.4624072015285492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 127 3.0485396273434162e-03</internalNodes>
          <leafValues>
            -3.6206042766571045e-01 2.4316324293613434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 128 -4.9004051834344864e-03</internalNodes>
          <leafValues>
            4.0227374434471130e-01 -1.9242991507053375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 26 -9.4484463334083557e-03</internalNodes>
          <leafValues>
            4.9336478114128113e-01 -1.3709060847759247e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 -1.1906683444976807e-02</internalNodes>
          <leafValues>
            5.2798485755920410e-01 -1.3083110749721527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 130 4.1360990144312382e-03</internalNodes>
          <leafValues>
            1.1879587173461914e-01 -5.3161448240280151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -1.6188699752092361e-02</internalNodes>
          <leafValues>
            5.8670562505722046e-01 -9.5102176070213318e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 132 -8.5944607853889465e-03</internalNodes>
          <leafValues>
            5.4934275150299072e-01 -1.1982449144124985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 133 -2.9721648897975683e-03</internalNodes>
          <leafValues>
            -5.0045251846313477e-01 1.3154791295528412e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 134 5.4139181971549988e-02</internalNodes>
          <leafValues>
            -1.2410783767700195e-01 4.0163293480873108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 135 -9.0964704751968384e-02</internalNodes>
          <leafValues>
            3.2255098223686218e-01 -2.1677900850772858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 136 2.9137337114661932e-03</internalNodes>
          <leafValues>
            -1.2641428411006927e-01 3.6588227748870850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 3.8618505932390690e-03</internalNodes>
          <leafValues>
            -1.4270706474781036e-01 3.4139433503150940e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 138 -3.3935767132788897e-03</internalNodes>
          <leafValues>
            4.2665803432464600e-01 -1.5936654806137085e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -1.9529772689566016e-03</internalNodes>
          <leafValues>
            -5.2049529552459717e-01 9.0830147266387939e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 140 6.7514078691601753e-03</internalNodes>
          <leafValues>
            -2.1258956193923950e-01 2.0553424954414368e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 141 3.7923105061054230e-02</internalNodes>
          <leafValues>
            -1.4041465520858765e-01 4.2799091339111328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 -1.5466423705220222e-02</internalNodes>
          <leafValues>
            4.6511831879615784e-01 -7.8900143504142761e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 142 5.6037823669612408e-03</internalNodes>
          <leafValues>
            1.0273513197898865e-01 -4.2078810930252075e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 143 -1.6666442155838013e-01</internalNodes>
          <leafValues>
            2.0575815439224243e-01 -1.9461977481842041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 144 -1.8868274986743927e-02</internalNodes>
          <leafValues>
            3.7214243412017822e-01 -1.3496920466423035e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 145 7.8578576445579529e-02</internalNodes>
          <leafValues>
            6.6039159893989563e-02 -7.9349368810653687e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 146 -8.9784450829029083e-03</internalNodes>
          <leafValues>
            1.4685982465744019e-01 -2.9525128006935120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 147 1.0155519470572472e-02</internalNodes>
          <leafValues>
            -1.3418793678283691e-01 3.7645405530929565e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 148 1.9939415156841278e-02</internalNodes>
          <leafValues>
            -5.8428607881069183e-02 6.5073770284652710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 149 6.4808758907020092e-03</internalNodes>
          <leafValues>
            -9.8397493362426758e-02 3.6345908045768738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 150 -2.5868780910968781e-02</internalNodes>
          <leafValues>
            4.1272890567779541e-01 -9.5893114805221558e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 151 1.5336123295128345e-02</internalNodes>
          <leafValues>
            -9.2034906148910522e-02 5.0596356391906738e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 152 -4.5419149100780487e-03</internalNodes>
          <leafValues>
            5.0316500663757324e-01 -8.0354332923889160e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 153 -1.9207455217838287e-02</internalNodes>
          <leafValues>
            3.4724080562591553e-01 -1.2097299098968506e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 154 1.3799478765577078e-03</internalNodes>
          <leafValues>
            9.5125980675220490e-02 -3.8577997684478760e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 155 -4.3030511587858200e-03</internalNodes>
          <leafValues>
            3.3291399478912354e-01 -1.0902081429958344e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -3.5737303551286459e-03</internalNodes>
          <leafValues>
            4.2867517471313477e-01 -8.7604753673076630e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 157 6.6546062007546425e-03</internalNodes>
          <leafValues>
            1.0580163449048996e-01 -3.8503080606460571e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 158 -1.0132392868399620e-02</internalNodes>
          <leafValues>
            2.8158473968505859e-01 -1.4338250458240509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 159 -2.7619593311101198e-03</internalNodes>
          <leafValues>
            -4.3880435824394226e-01 8.9472554624080658e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 160 3.6435129586607218e-03</internalNodes>
          <leafValues>
            -3.1264448165893555e-01 1.2467606365680695e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 161 -6.1178542673587799e-02</internalNodes>
          <leafValues>
            -7.6239979267120361e-01 6.4029432833194733e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 162 -4.6268859878182411e-03</internalNodes>
          <leafValues>
            2.3604026436805725e-01 -2.0125715434551239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 163 -1.2911118566989899e-02</internalNodes>
          <leafValues>
            3.1380468606948853e-01 -1.3352143764495850e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 164 -4.8369322903454304e-03</internalNodes>
          <leafValues>
            3.2094314694404602e-01 -1.0994952172040939e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 165 -1.4405490830540657e-02</internalNodes>
          <leafValues>
            2.2591066360473633e-01 -1.6701872646808624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 80 2.9040961526334286e-03</internalNodes>
          <leafValues>
            -1.2537635862827301e-01 2.8367033600807190e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 166 -1.7784005030989647e-02</internalNodes>
          <leafValues>
            5.7220220565795898e-01 -6.6473156213760376e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 58 4.9621667712926865e-03</internalNodes>
          <leafValues>
            -8.7941154837608337e-02 3.4803432226181030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 167 -6.9416187703609467e-02</internalNodes>
          <leafValues>
            -6.8183720111846924e-01 4.6531908214092255e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 -1.2520183809101582e-03</internalNodes>
          <leafValues>
            -4.4175711274147034e-01 5.8326195925474167e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 169 7.3280711658298969e-03</internalNodes>
          <leafValues>
            -9.4639278948307037e-02 2.9507979750633240e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -3.2149986363947392e-03</internalNodes>
          <leafValues>
            -6.6465681791305542e-01 4.9261052161455154e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 171 -2.4108439683914185e-02</internalNodes>
          <leafValues>
            5.3652226924896240e-01 -5.6745667010545731e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 172 -1.5020957216620445e-02</internalNodes>
          <leafValues>
            2.0368230342864990e-01 -1.4797766506671906e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 173 -5.3592002950608730e-03</internalNodes>
          <leafValues>
            4.8235139250755310e-01 -9.4082064926624298e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 174 1.5349930152297020e-02</internalNodes>
          <leafValues>
            -1.3009652495384216e-01 2.4284900724887848e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 175 5.5298805236816406e-03</internalNodes>
          <leafValues>
            -9.7659513354301453e-02 4.0561980009078979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 176 -7.1592819876968861e-03</internalNodes>
          <leafValues>
            3.3186498284339905e-01 -8.9056096971035004e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 177 5.5693024769425392e-03</internalNodes>
          <leafValues>
            7.2176501154899597e-02 -4.6973198652267456e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 -3.1294929794967175e-03</internalNodes>
          <leafValues>
            3.8672858476638794e-01 -8.3508014678955078e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 179 -1.8924314063042402e-03</internalNodes>
          <leafValues>
            -4.5794126391410828e-01 7.2908848524093628e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 180 -1.5492353588342667e-02</internalNodes>
          <leafValues>
            1.7529618740081787e-01 -2.1401476860046387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 178 2.7570610400289297e-03</internalNodes>
          <leafValues>
            -7.8634291887283325e-02 3.8006708025932312e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 181 -3.0094200372695923e-01</internalNodes>
          <leafValues>
            4.8880916833877563e-01 -7.9148098826408386e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 182 6.3452273607254028e-03</internalNodes>
          <leafValues>
            -6.6687360405921936e-02 4.0659481287002563e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 112 -2.4969931691884995e-03</internalNodes>
          <leafValues>
            -4.8773828148841858e-01 6.1309494078159332e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 183 2.6241305749863386e-03</internalNodes>
          <leafValues>
            -1.2020382285118103e-01 3.6119824647903442e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -2.5081275962293148e-03</internalNodes>
          <leafValues>
            3.7350186705589294e-01 -7.9924464225769043e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 185 3.1417012214660645e-02</internalNodes>
          <leafValues>
            -5.4857570677995682e-02 4.7258287668228149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 186 1.5958368778228760e-02</internalNodes>
          <leafValues>
            -6.1288125813007355e-02 4.6660423278808594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -1.0198548436164856e-02</internalNodes>
          <leafValues>
            4.0750971436500549e-01 -7.0503823459148407e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 188 -3.9832282811403275e-02</internalNodes>
          <leafValues>
            -5.7268798351287842e-01 6.2561012804508209e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 189 2.5670458562672138e-03</internalNodes>
          <leafValues>
            5.2054874598979950e-02 -5.2325594425201416e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 190 -2.4100361391901970e-02</internalNodes>
          <leafValues>
            1.2194804847240448e-01 -2.7859547734260559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 191 -3.6953352391719818e-03</internalNodes>
          <leafValues>
            3.5234495997428894e-01 -1.2262781709432602e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 192 6.5854508429765701e-03</internalNodes>
          <leafValues>
            -1.0525538027286530e-01 3.3212274312973022e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 193 -2.9960168525576591e-02</internalNodes>
          <leafValues>
            -6.1053174734115601e-01 6.4710132777690887e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 194 -2.4991417303681374e-03</internalNodes>
          <leafValues>
            2.0989502966403961e-01 -1.7474420368671417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 195 -1.9855354912579060e-03</internalNodes>
          <leafValues>
            -6.8463230133056641e-01 4.7320306301116943e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 5 -->
    <_>
      <maxWeakCount>102</maxWeakCount>
      <stageThreshold>-1.0076644420623779e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 196 -7.7116422355175018e-02</internalNodes>
          <leafValues>
            7.5905019044876099e-01 2.6418274641036987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 197 -1.2881476432085037e-02</internalNodes>
          <leafValues>
            4.6969109773635864e-01 -9.6837654709815979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 198 -1.8233869224786758e-02</internalNodes>
          <leafValues>
            2.8316277265548706e-01 -2.5087764859199524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 199 3.6769169382750988e-03</internalNodes>
          <leafValues>
            -2.0465303957462311e-01 3.2907393574714661e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 200 2.7210568077862263e-03</internalNodes>
          <leafValues>
            5.2919149398803711e-02 -5.8397859334945679e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 201 -2.3918445222079754e-03</internalNodes>
          <leafValues>
            -5.7370817661285400e-01 9.3144409358501434e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 202 8.4637053310871124e-02</internalNodes>
          <leafValues>
            -1.2214084714651108e-01 3.9844378829002380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 203 -2.2384496405720711e-03</internalNodes>
          <leafValues>
            1.9139134883880615e-01 -3.2216343283653259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 204 2.8546538203954697e-02</internalNodes>
          <leafValues>
            -1.6011233627796173e-01 3.2975491881370544e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 205 6.1570238322019577e-02</internalNodes>
          <leafValues>
            1.0029955953359604e-01 -6.3916772603988647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 206 -3.6948665976524353e-02</internalNodes>
          <leafValues>
            4.7214353084564209e-01 -1.1051551997661591e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 207 3.5085324198007584e-03</internalNodes>
          <leafValues>
            -1.3222673535346985e-01 3.0439558625221252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 1.5285117551684380e-03</internalNodes>
          <leafValues>
            6.7351460456848145e-02 -5.8328473567962646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 209 3.7826526910066605e-02</internalNodes>
          <leafValues>
            4.4725127518177032e-02 -7.8495848178863525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 210 -3.8511084858328104e-03</internalNodes>
          <leafValues>
            3.2838761806488037e-01 -1.2622912228107452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 4.5556910336017609e-03</internalNodes>
          <leafValues>
            -9.0476132929325104e-02 4.4624310731887817e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 212 -1.8642529612407088e-03</internalNodes>
          <leafValues>
            -4.4956055283546448e-01 8.6693078279495239e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 213 -5.2506690844893456e-03</internalNodes>
          <leafValues>
            3.2460245490074158e-01 -1.1359155923128128e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 214 2.7858661487698555e-03</internalNodes>
          <leafValues>
            -1.5424689650535583e-01 2.3301495611667633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 215 -3.9270697161555290e-03</internalNodes>
          <leafValues>
            -3.9147177338600159e-01 9.1421343386173248e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 216 2.4338025599718094e-02</internalNodes>
          <leafValues>
            -8.1747353076934814e-02 3.9487963914871216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 217 7.9675130546092987e-03</internalNodes>
          <leafValues>
            -9.9957302212715149e-02 3.3600944280624390e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 218 -9.9083736538887024e-02</internalNodes>
          <leafValues>
            3.1826248764991760e-01 -9.8233647644519806e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 219 3.8356618024408817e-03</internalNodes>
          <leafValues>
            7.9215832054615021e-02 -4.8814022541046143e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 -8.4069529548287392e-03</internalNodes>
          <leafValues>
            2.8735908865928650e-01 -1.4999388158321381e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 221 -3.9352690801024437e-03</internalNodes>
          <leafValues>
            3.5029596090316772e-01 -1.3085582852363586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 222 4.9510644748806953e-03</internalNodes>
          <leafValues>
            -2.5203260779380798e-01 1.3090559840202332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 223 2.5337086990475655e-03</internalNodes>
          <leafValues>
            7.3834545910358429e-02 -3.8848689198493958e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 224 -1.1612815782427788e-02</internalNodes>
          <leafValues>
            -4.7665953636169434e-01 5.6137345731258392e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 225 -8.6572647094726562e-02</internalNodes>
          <leafValues>
            -5.9566181898117065e-01 5.0699807703495026e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 226 -8.0750826746225357e-03</internalNodes>
          <leafValues>
            2.9018101096153259e-01 -1.1099229007959366e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 227 2.6683099567890167e-02</internalNodes>
          <leafValues>
            -1.4322821795940399e-01 3.1154191493988037e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 228 -1.1758060008287430e-01</internalNodes>
          <leafValues>
            -6.2999176979064941e-01 5.9051919728517532e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 229 -6.5727019682526588e-04</internalNodes>
          <leafValues>
            1.2431141734123230e-01 -2.7593681216239929e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 230 -8.1401821225881577e-03</internalNodes>
          <leafValues>
            4.0698096156120300e-01 -7.1843765676021576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 3.6659967154264450e-03</internalNodes>
          <leafValues>
            -1.1179386079311371e-01 2.9092556238174438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 232 6.2892073765397072e-03</internalNodes>
          <leafValues>
            -1.4143660664558411e-01 2.1575680375099182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 233 1.4275238849222660e-02</internalNodes>
          <leafValues>
            -9.0329959988594055e-02 3.7508690357208252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 234 -6.4920978620648384e-03</internalNodes>
          <leafValues>
            1.3925218582153320e-01 -2.3512841761112213e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 235 8.3823653403669596e-04</internalNodes>
          <leafValues>
            -1.0579077899456024e-01 2.7052882313728333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 236 -2.6688771322369576e-03</internalNodes>
          <leafValues>
            -5.8855921030044556e-01 5.1856320351362228e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 237 -2.2473940625786781e-03</internalNodes>
          <leafValues>
            2.8050383925437927e-01 -9.5164999365806580e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 238 -1.4875853434205055e-02</internalNodes>
          <leafValues>
            4.0476474165916443e-01 -6.1555873602628708e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 239 -1.3546048104763031e-01</internalNodes>
          <leafValues>
            1.8344725668430328e-01 -1.7834520339965820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 240 1.5639740228652954e-01</internalNodes>
          <leafValues>
            4.5249871909618378e-02 -7.0484179258346558e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 241 -3.2483227550983429e-02</internalNodes>
          <leafValues>
            1.7017522454261780e-01 -1.8386013805866241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 242 9.9592600017786026e-03</internalNodes>
          <leafValues>
            -7.5449511408805847e-02 3.5777616500854492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 243 -6.1073759570717812e-03</internalNodes>
          <leafValues>
            3.1130453944206238e-01 -8.0694392323493958e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 2.0723398774862289e-03</internalNodes>
          <leafValues>
            6.9554850459098816e-02 -4.0266191959381104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 244 -2.7583716437220573e-03</internalNodes>
          <leafValues>
            -4.8357436060905457e-01 5.7962398976087570e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 245 -1.9280248088762164e-03</internalNodes>
          <leafValues>
            1.8834346532821655e-01 -1.5354876220226288e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -1.2830882333219051e-02</internalNodes>
          <leafValues>
            2.8809985518455505e-01 -1.0006237775087357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 247 1.0473078489303589e-01</internalNodes>
          <leafValues>
            4.6039309352636337e-02 -7.4697613716125488e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 248 -1.0382590815424919e-02</internalNodes>
          <leafValues>
            2.8867128491401672e-01 -9.3229942023754120e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -2.2721556015312672e-03</internalNodes>
          <leafValues>
            -4.2523589730262756e-01 6.2089323997497559e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 250 3.6709140986204147e-03</internalNodes>
          <leafValues>
            -8.4182836115360260e-02 3.1134101748466492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 251 -3.1394332647323608e-02</internalNodes>
          <leafValues>
            1.6089466214179993e-01 -1.6663520038127899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 252 2.0566884428262711e-02</internalNodes>
          <leafValues>
            -8.0716654658317566e-02 3.1436297297477722e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 253 3.1871320679783821e-03</internalNodes>
          <leafValues>
            -1.1199364811182022e-01 2.7430111169815063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 254 -1.7143914476037025e-02</internalNodes>
          <leafValues>
            4.3316903710365295e-01 -6.6673330962657928e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 255 -1.3363286852836609e-02</internalNodes>
          <leafValues>
            2.4128744006156921e-01 -1.1080041527748108e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 -3.4468956291675568e-03</internalNodes>
          <leafValues>
            2.3664848506450653e-01 -9.6938654780387878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 256 -4.7617135569453239e-03</internalNodes>
          <leafValues>
            2.9140213131904602e-01 -1.1406295746564865e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 208 -1.3619945384562016e-03</internalNodes>
          <leafValues>
            -4.0552327036857605e-01 6.4415253698825836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 257 -7.4915681034326553e-03</internalNodes>
          <leafValues>
            3.0204263329505920e-01 -9.0175181627273560e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 258 1.0041860863566399e-02</internalNodes>
          <leafValues>
            -1.2985455989837646e-01 2.2504210472106934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 259 -2.9837008565664291e-02</internalNodes>
          <leafValues>
            -5.8735615015029907e-01 4.6945009380578995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 260 -9.3037057667970657e-03</internalNodes>
          <leafValues>
            3.4724566340446472e-01 -8.5102871060371399e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 261 -1.1849192902445793e-02</internalNodes>
          <leafValues>
            -6.1417722702026367e-01 4.5436054468154907e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 262 -1.8805451691150665e-02</internalNodes>
          <leafValues>
            4.7601011395454407e-01 -6.4005352556705475e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 263 1.5308687463402748e-02</internalNodes>
          <leafValues>
            -6.7188084125518799e-02 3.8059708476066589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 264 3.6934153176844120e-03</internalNodes>
          <leafValues>
            4.4231362640857697e-02 -5.7450878620147705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 265 -1.6180008649826050e-02</internalNodes>
          <leafValues>
            2.2111028432846069e-01 -1.3594247400760651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 266 -7.9816691577434540e-03</internalNodes>
          <leafValues>
            2.9039227962493896e-01 -8.6443163454532623e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 267 -5.7573243975639343e-03</internalNodes>
          <leafValues>
            2.3553331196308136e-01 -1.1565081030130386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 268 -6.0743237845599651e-03</internalNodes>
          <leafValues>
            3.0760449171066284e-01 -8.3879716694355011e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 269 7.5793135911226273e-03</internalNodes>
          <leafValues>
            -8.1135421991348267e-02 3.3220800757408142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -1.6854079440236092e-03</internalNodes>
          <leafValues>
            -4.1831439733505249e-01 7.2239033877849579e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 271 1.0812852531671524e-02</internalNodes>
          <leafValues>
            -9.2354215681552887e-02 3.0350810289382935e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 2.9304802883416414e-03</internalNodes>
          <leafValues>
            6.9214768707752228e-02 -4.1644516587257385e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 273 2.9421648941934109e-03</internalNodes>
          <leafValues>
            -9.0527683496475220e-02 3.0043658614158630e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 274 -8.3695501089096069e-02</internalNodes>
          <leafValues>
            1.4406970143318176e-01 -1.7555956542491913e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 275 5.9924162924289703e-03</internalNodes>
          <leafValues>
            -6.2573894858360291e-02 3.9872631430625916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 276 6.5170507878065109e-03</internalNodes>
          <leafValues>
            -9.3091949820518494e-02 2.4227334558963776e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 139 -2.9433807358145714e-03</internalNodes>
          <leafValues>
            -5.7406955957412720e-01 4.7911580651998520e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 277 -2.6794699952006340e-03</internalNodes>
          <leafValues>
            5.2742820978164673e-01 -5.0950586795806885e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 278 -2.5331863760948181e-01</internalNodes>
          <leafValues>
            3.6690476536750793e-01 -6.2367793172597885e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 279 -2.8672549873590469e-02</internalNodes>
          <leafValues>
            -6.2653797864913940e-01 4.9471933394670486e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 280 9.1843232512474060e-03</internalNodes>
          <leafValues>
            -8.1698544323444366e-02 3.9673289656639099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 281 -3.3496594429016113e-01</internalNodes>
          <leafValues>
            4.1737496852874756e-01 -5.9126265347003937e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 282 -9.1661624610424042e-03</internalNodes>
          <leafValues>
            6.0579323768615723e-01 -5.2702635526657104e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 283 7.3302077362313867e-04</internalNodes>
          <leafValues>
            -9.3261182308197021e-02 2.4491056799888611e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 284 -4.1556702926754951e-03</internalNodes>
          <leafValues>
            -4.3626976013183594e-01 5.5644173175096512e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 285 -5.2055884152650833e-02</internalNodes>
          <leafValues>
            2.4683582782745361e-01 -1.0811500996351242e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 286 2.6094153523445129e-02</internalNodes>
          <leafValues>
            -1.8288131058216095e-01 1.5260595083236694e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 287 5.6277483701705933e-02</internalNodes>
          <leafValues>
            5.3083539009094238e-02 -4.9508631229400635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 288 3.2752383500337601e-02</internalNodes>
          <leafValues>
            -6.1307132244110107e-02 4.0231138467788696e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 289 -4.1000977158546448e-02</internalNodes>
          <leafValues>
            2.0148141682147980e-01 -1.1906082183122635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 290 2.5939129292964935e-02</internalNodes>
          <leafValues>
            3.5993050783872604e-02 -7.7709698677062988e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 291 -1.6695158556103706e-03</internalNodes>
          <leafValues>
            1.8072941899299622e-01 -1.4783413708209991e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -1.8856044858694077e-02</internalNodes>
          <leafValues>
            3.6277228593826294e-01 -6.5421447157859802e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 293 -2.2524632513523102e-03</internalNodes>
          <leafValues>
            2.6946473121643066e-01 -8.5733309388160706e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 6 -->
    <_>
      <maxWeakCount>123</maxWeakCount>
      <stageThreshold>-1.0401558876037598e+00</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 294 4.2137589305639267e-02</internalNodes>
          <leafValues>
            2.7203646302223206e-01 7.4959576129913330e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 295 -1.4247370883822441e-02</internalNodes>
          <leafValues>
            4.5563408732414246e-01 -7.7314712107181549e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 296 -1.1001734063029289e-02</internalNodes>
          <leafValues>
            1.7181454598903656e-01 -3.5922589898109436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 297 4.7965301200747490e-03</internalNodes>
          <leafValues>
            9.5864161849021912e-02 -5.3330641984939575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 298 -6.7318193614482880e-03</internalNodes>
          <leafValues>
            2.2532330453395844e-01 -2.4195276200771332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 299 -6.0943018645048141e-02</internalNodes>
          <leafValues>
            4.5544695854187012e-01 -1.6277779638767242e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 4.6490384265780449e-03</internalNodes>
          <leafValues>
            -8.1479929387569427e-02 4.5724949240684509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 301 -2.3304107785224915e-01</internalNodes>
          <leafValues>
            2.6680207252502441e-01 -2.0849403738975525e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 302 2.3047396540641785e-01</internalNodes>
          <leafValues>
            -1.2426842004060745e-01 4.1511094570159912e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 303 -1.8418069928884506e-02</internalNodes>
          <leafValues>
            3.3318251371383667e-01 -1.4947165548801422e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 2.8154151514172554e-03</internalNodes>
          <leafValues>
            -1.7205360531806946e-01 3.3080643415451050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 -1.7869062721729279e-03</internalNodes>
          <leafValues>
            -4.9039247632026672e-01 9.8425641655921936e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 129 -1.5406643971800804e-02</internalNodes>
          <leafValues>
            4.4587853550910950e-01 -8.3572745323181152e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 306 3.3574632834643126e-03</internalNodes>
          <leafValues>
            6.8513154983520508e-02 -5.1276457309722900e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 307 -2.8762314468622208e-02</internalNodes>
          <leafValues>
            4.4452548027038574e-01 -7.5400799512863159e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 308 -3.1395737081766129e-02</internalNodes>
          <leafValues>
            4.2998966574668884e-01 -8.2156583666801453e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 309 1.6513951122760773e-02</internalNodes>
          <leafValues>
            -6.1607263982295990e-02 5.3335672616958618e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 2.7349427342414856e-02</internalNodes>
          <leafValues>
            -7.1393258869647980e-02 4.4850057363510132e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 311 1.5541015192866325e-02</internalNodes>
          <leafValues>
            -8.2312695682048798e-02 3.6483713984489441e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 312 3.3714750315994024e-03</internalNodes>
          <leafValues>
            8.9956670999526978e-02 -3.4715545177459717e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 313 -9.6820250153541565e-02</internalNodes>
          <leafValues>
            -5.5043703317642212e-01 5.5434171110391617e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 314 1.6411339864134789e-02</internalNodes>
          <leafValues>
            -8.2317747175693512e-02 3.6307823657989502e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 37 -3.4287005662918091e-02</internalNodes>
          <leafValues>
            3.6546602845191956e-01 -6.9580130279064178e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 315 -1.7380472272634506e-02</internalNodes>
          <leafValues>
            4.1207405924797058e-01 -7.0155613124370575e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 316 3.4394569694995880e-02</internalNodes>
          <leafValues>
            -5.8318343013525009e-02 4.5233520865440369e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 317 -7.2627016343176365e-03</internalNodes>
          <leafValues>
            3.1926119327545166e-01 -9.4276711344718933e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 318 -1.3045228552073240e-03</internalNodes>
          <leafValues>
            -5.0302672386169434e-01 6.5699063241481781e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 319 -3.0067623592913151e-03</internalNodes>
          <leafValues>
            2.9668170213699341e-01 -1.1293812841176987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 320 -3.0021402984857559e-02</internalNodes>
          <leafValues>
            2.4254693090915680e-01 -1.1542876809835434e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 321 1.0610697790980339e-02</internalNodes>
          <leafValues>
            -7.4415966868400574e-02 3.8240024447441101e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 322 6.8085774779319763e-02</internalNodes>
          <leafValues>
            6.5177083015441895e-02 -4.3345105648040771e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 323 -2.8263814747333527e-03</internalNodes>
          <leafValues>
            1.9642940163612366e-01 -1.3485185801982880e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -4.3082628399133682e-03</internalNodes>
          <leafValues>
            -4.9336883425712585e-01 5.3398214280605316e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 -4.9051214009523392e-03</internalNodes>
          <leafValues>
            2.9728832840919495e-01 -8.7614618241786957e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 325 2.4020001292228699e-02</internalNodes>
          <leafValues>
            -7.6837144792079926e-02 3.3829203248023987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 326 -4.0144128724932671e-03</internalNodes>
          <leafValues>
            1.9541114568710327e-01 -1.5614247322082520e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 327 -3.0035381205379963e-03</internalNodes>
          <leafValues>
            -4.2494022846221924e-01 7.8564077615737915e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 328 -5.6633882224559784e-02</internalNodes>
          <leafValues>
            -6.7384189367294312e-01 3.4603994339704514e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 329 -1.5427714213728905e-02</internalNodes>
          <leafValues>
            2.6336649060249329e-01 -1.0364478826522827e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 330 -1.1604578793048859e-01</internalNodes>
          <leafValues>
            2.7582642436027527e-01 -1.0581155866384506e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 331 2.0539746619760990e-03</internalNodes>
          <leafValues>
            -8.0112099647521973e-02 3.0325239896774292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 332 -5.8155175298452377e-02</internalNodes>
          <leafValues>
            -5.4522699117660522e-01 4.6279381960630417e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 333 -1.5834448859095573e-02</internalNodes>
          <leafValues>
            3.3765032887458801e-01 -7.5992405414581299e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 334 -2.0006502047181129e-02</internalNodes>
          <leafValues>
            -4.7379234433174133e-01 5.6544978171586990e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 335 -2.8823424130678177e-02</internalNodes>
          <leafValues>
            1.7540790140628815e-01 -1.3412302732467651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 336 8.2082971930503845e-03</internalNodes>
          <leafValues>
            -8.6995728313922882e-02 2.8587883710861206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 337 4.1089888662099838e-02</internalNodes>
          <leafValues>
            -1.8284043669700623e-01 1.5520246326923370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 9.5313675701618195e-03</internalNodes>
          <leafValues>
            -6.6470287740230560e-02 3.7961253523826599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -2.5625396519899368e-03</internalNodes>
          <leafValues>
            1.9740368425846100e-01 -1.2497498840093613e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 82 1.8399960827082396e-03</internalNodes>
          <leafValues>
            7.2682917118072510e-02 -3.6827614903450012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 339 -2.6381933130323887e-03</internalNodes>
          <leafValues>
            2.2780661284923553e-01 -1.0055065900087357e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 340 -1.7031539231538773e-02</internalNodes>
          <leafValues>
            3.0713403224945068e-01 -8.2691475749015808e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 341 -2.5317207910120487e-03</internalNodes>
          <leafValues>
            -4.1059371829032898e-01 5.6789454072713852e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 342 3.0305539257824421e-03</internalNodes>
          <leafValues>
            -1.3002479076385498e-01 2.0988550782203674e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 98 -1.5385212609544396e-03</internalNodes>
          <leafValues>
            2.6493906974792480e-01 -1.1850176751613617e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 343 3.5431287251412868e-03</internalNodes>
          <leafValues>
            -1.0073611140251160e-01 2.2660462558269501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 344 7.3138445615768433e-02</internalNodes>
          <leafValues>
            3.8422960788011551e-02 -7.2455346584320068e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 345 1.8902337178587914e-03</internalNodes>
          <leafValues>
            4.8170227557420731e-02 -4.8442900180816650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 346 -1.9010375253856182e-03</internalNodes>
          <leafValues>
            -4.4101086258888245e-01 5.0447672605514526e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 347 -1.2667428236454725e-03</internalNodes>
          <leafValues>
            3.0272513628005981e-01 -8.4431901574134827e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 348 2.9193037189543247e-03</internalNodes>
          <leafValues>
            -2.1922381222248077e-01 1.2859894335269928e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 349 -3.7833742797374725e-02</internalNodes>
          <leafValues>
            1.2952987849712372e-01 -1.7551416158676147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 350 -3.1800925731658936e-01</internalNodes>
          <leafValues>
            4.6561262011528015e-01 -5.5700872093439102e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -2.9114254284650087e-03</internalNodes>
          <leafValues>
            3.4183993935585022e-01 -7.2636432945728302e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 352 3.7479880265891552e-03</internalNodes>
          <leafValues>
            -7.7396541833877563e-02 3.1889438629150391e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 353 -1.8343382980674505e-03</internalNodes>
          <leafValues>
            -4.3977245688438416e-01 6.0614537447690964e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 354 3.9611048996448517e-03</internalNodes>
          <leafValues>
            -1.0942458361387253e-01 2.3489002883434296e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 355 -3.1957230530679226e-03</internalNodes>
          <leafValues>
            2.6558405160903931e-01 -1.0056267678737640e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 356 1.0964792454615235e-03</internalNodes>
          <leafValues>
            7.5010232627391815e-02 -3.4276843070983887e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 357 -1.9714739918708801e-01</internalNodes>
          <leafValues>
            -5.8701521158218384e-01 4.0227152407169342e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 358 -2.4317419156432152e-03</internalNodes>
          <leafValues>
            2.4671967327594757e-01 -9.6509285271167755e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 359 -5.7967989705502987e-03</internalNodes>
          <leafValues>
            1.8281286954879761e-01 -1.4524111151695251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 360 -1.2311586737632751e-01</internalNodes>
          <leafValues>
            -7.0917797088623047e-01 3.2489325851202011e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 361 1.8999774008989334e-02</internalNodes>
          <leafValues>
            -1.9540315866470337e-01 1.6130091249942780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 6.8754535168409348e-03</internalNodes>
          <leafValues>
            3.7318531423807144e-02 -6.8633550405502319e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 3.2177125103771687e-03</internalNodes>
          <leafValues>
            3.3506378531455994e-02 -5.5581128597259521e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 364 -6.6692449152469635e-02</internalNodes>
          <leafValues>
            -7.1427702903747559e-01 4.1619814932346344e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 365 -2.6004230603575706e-03</internalNodes>
          <leafValues>
            3.2721525430679321e-01 -8.5893757641315460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 366 1.5420492272824049e-03</internalNodes>
          <leafValues>
            4.1751950979232788e-02 -6.0954976081848145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 -1.2921279994770885e-03</internalNodes>
          <leafValues>
            2.8290984034538269e-01 -8.4121562540531158e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 368 -1.9866419024765491e-03</internalNodes>
          <leafValues>
            -4.1651406884193420e-01 5.9603892266750336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 369 1.3980330899357796e-02</internalNodes>
          <leafValues>
            -7.7274352312088013e-02 2.9726466536521912e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 370 -5.3279763087630272e-03</internalNodes>
          <leafValues>
            -4.5972505211830139e-01 6.7856289446353912e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 371 -1.2538194656372070e-01</internalNodes>
          <leafValues>
            -6.4986658096313477e-01 2.8381289914250374e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 372 -6.6679632291197777e-03</internalNodes>
          <leafValues>
            2.7229243516921997e-01 -7.1942284703254700e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 373 1.1078447569161654e-03</internalNodes>
          <leafValues>
            4.5907188206911087e-02 -4.2353096604347229e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 374 -1.6625256976112723e-03</internalNodes>
          <leafValues>
            1.8635092675685883e-01 -1.1535242944955826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 1.1137175606563687e-03</internalNodes>
          <leafValues>
            5.0022337585687637e-02 -5.0202614068984985e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 376 -2.2995414212346077e-02</internalNodes>
          <leafValues>
            1.5534476935863495e-01 -1.6027095913887024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 377 -9.3371961265802383e-03</internalNodes>
          <leafValues>
            1.5488363802433014e-01 -1.7936283349990845e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 378 7.8038819134235382e-02</internalNodes>
          <leafValues>
            -5.9049680829048157e-02 4.5218190550804138e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 379 1.5514011029154062e-03</internalNodes>
          <leafValues>
            -5.4654866456985474e-02 3.8860744237899780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 380 -1.8595397472381592e-01</internalNodes>
          <leafValues>
            -7.3379004001617432e-01 3.5050831735134125e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 381 1.5849981456995010e-02</internalNodes>
          <leafValues>
            -1.2656866014003754e-01 1.8099991977214813e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 382 -4.3715955689549446e-03</internalNodes>
          <leafValues>
            2.0044979453086853e-01 -1.1230022460222244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 383 -1.1649909429252148e-03</internalNodes>
          <leafValues>
            1.9636529684066772e-01 -9.7034215927124023e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 384 -1.3169674202799797e-02</internalNodes>
          <leafValues>
            1.6710549592971802e-01 -1.2334313988685608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -1.7266448587179184e-02</internalNodes>
          <leafValues>
            4.1437476873397827e-01 -5.6891564279794693e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 386 -1.2873670086264610e-02</internalNodes>
          <leafValues>
            3.8156571984291077e-01 -5.2335839718580246e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 387 -2.9451760929077864e-03</internalNodes>
          <leafValues>
            -3.4432882070541382e-01 6.3170172274112701e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 388 -3.7040989845991135e-02</internalNodes>
          <leafValues>
            -5.0035750865936279e-01 4.0523894131183624e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 -1.4194279909133911e-02</internalNodes>
          <leafValues>
            2.8159648180007935e-01 -6.8601250648498535e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 390 7.4176802299916744e-03</internalNodes>
          <leafValues>
            2.3906273767352104e-02 -8.9785426855087280e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 391 -9.0060625225305557e-03</internalNodes>
          <leafValues>
            1.9978958368301392e-01 -9.6650384366512299e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 392 4.1155714541673660e-02</internalNodes>
          <leafValues>
            -1.8092194199562073e-01 1.2973868846893311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 393 1.1089353263378143e-01</internalNodes>
          <leafValues>
            -1.3626727461814880e-01 1.8034622073173523e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 394 -7.6648360118269920e-03</internalNodes>
          <leafValues>
            2.1111772954463959e-01 -9.5365867018699646e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 395 -8.4842413663864136e-02</internalNodes>
          <leafValues>
            -6.4999449253082275e-01 3.3010482788085938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 396 -1.4601366128772497e-03</internalNodes>
          <leafValues>
            -5.3018361330032349e-01 3.4507561475038528e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 397 -2.2450404241681099e-02</internalNodes>
          <leafValues>
            -4.9000763893127441e-01 4.0153779089450836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 -1.2579450849443674e-03</internalNodes>
          <leafValues>
            2.8046777844429016e-01 -6.6563390195369720e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 399 -3.2516840845346451e-02</internalNodes>
          <leafValues>
            -4.1658377647399902e-01 4.3197009712457657e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 400 1.7698451876640320e-01</internalNodes>
          <leafValues>
            -3.6812152713537216e-02 5.7853549718856812e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 -5.1007028669118881e-03</internalNodes>
          <leafValues>
            3.6369642615318298e-01 -5.2650775760412216e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 402 3.8357682526111603e-02</internalNodes>
          <leafValues>
            -7.7531754970550537e-02 3.2764765620231628e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 403 6.2173772603273392e-03</internalNodes>
          <leafValues>
            -3.6684744060039520e-02 4.8242875933647156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 404 -1.3360112905502319e-02</internalNodes>
          <leafValues>
            2.9507550597190857e-01 -7.9631708562374115e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 405 4.8733636736869812e-02</internalNodes>
          <leafValues>
            2.6748472824692726e-02 -7.9234141111373901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 406 1.7947929445654154e-03</internalNodes>
          <leafValues>
            6.7364431917667389e-02 -2.8720843791961670e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 407 -1.1120041832327843e-02</internalNodes>
          <leafValues>
            1.5872427821159363e-01 -1.1037289351224899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 408 -6.4395507797598839e-03</internalNodes>
          <leafValues>
            2.1503171324729919e-01 -1.0024089366197586e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 409 2.0514656789600849e-03</internalNodes>
          <leafValues>
            -1.2649710476398468e-01 1.4207686483860016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 410 -1.2379893101751804e-02</internalNodes>
          <leafValues>
            -4.6357926726341248e-01 3.6287270486354828e-02</leafValues></_></weakClassifiers></_>
    <!-- stage 7 -->
    <_>
      <maxWeakCount>147</maxWeakCount>
      <stageThreshold>-9.6362209320068359e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 411 3.0973595567047596e-03</internalNodes>
          <leafValues>
            1.7594192922115326e-01 6.7183953523635864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 412 -1.6732031106948853e-01</internalNodes>
          <leafValues>
            3.7637019157409668e-01 -1.3960653543472290e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 413 -4.6946527436375618e-03</internalNodes>
          <leafValues>
            3.8104310631752014e-01 -1.7485934495925903e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 414 7.4943020939826965e-02</internalNodes>
          <leafValues>
            -1.1314906924962997e-01 4.6685484051704407e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 415 -3.8796041160821915e-02</internalNodes>
          <leafValues>
            1.6598306596279144e-01 -3.0759686231613159e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 416 -1.8250513821840286e-02</internalNodes>
          <leafValues>
            4.7987285256385803e-01 -7.6960295438766479e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 417 -2.3834740743041039e-02</internalNodes>
          <leafValues>
            4.4265407323837280e-01 -1.0302296280860901e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 418 -5.6398026645183563e-03</internalNodes>
          <leafValues>
            1.5194560587406158e-01 -2.3463013768196106e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 7.0563405752182007e-03</internalNodes>
          <leafValues>
            -1.1023998260498047e-01 2.7835005521774292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 420 9.3335639685392380e-03</internalNodes>
          <leafValues>
            -1.1395455151796341e-01 2.9892724752426147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 421 -1.8841411918401718e-02</internalNodes>
          <leafValues>
            3.4721761941909790e-01 -9.7460970282554626e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 422 2.1278285980224609e-01</internalNodes>
          <leafValues>
            -9.7590744495391846e-02 3.7354961037635803e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 423 -9.0020131319761276e-03</internalNodes>
          <leafValues>
            3.6669880151748657e-01 -6.7601397633552551e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 424 -5.5213093757629395e-02</internalNodes>
          <leafValues>
            -5.1491802930831909e-01 5.2332688122987747e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 -4.7452459111809731e-03</internalNodes>
          <leafValues>
            2.7609354257583618e-01 -1.2893906235694885e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 426 2.5708014145493507e-03</internalNodes>
          <leafValues>
            -1.3350757956504822e-01 2.9010027647018433e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 427 -1.7686785431578755e-03</internalNodes>
          <leafValues>
            -5.7034015655517578e-01 6.3073620200157166e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 -2.9906746931374073e-03</internalNodes>
          <leafValues>
            -4.9956375360488892e-01 5.9148032218217850e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 429 6.9459296762943268e-02</internalNodes>
          <leafValues>
            6.5321564674377441e-02 -4.2104497551918030e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 430 -9.2118948698043823e-02</internalNodes>
          <leafValues>
            -4.7809958457946777e-01 4.9350973218679428e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 431 1.1348683387041092e-02</internalNodes>
          <leafValues>
            -1.2671166658401489e-01 2.1430975198745728e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 432 -9.3747423961758614e-03</internalNodes>
          <leafValues>
            -5.0167536735534668e-01 6.4266234636306763e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 433 9.4147369265556335e-02</internalNodes>
          <leafValues>
            3.6913704127073288e-02 -6.3343691825866699e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 434 -5.9411674737930298e-03</internalNodes>
          <leafValues>
            2.4839568138122559e-01 -1.0284661501646042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 435 2.9943990521132946e-03</internalNodes>
          <leafValues>
            -1.2078303098678589e-01 2.6105925440788269e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 436 -1.9740941934287548e-03</internalNodes>
          <leafValues>
            -4.0034860372543335e-01 6.8616352975368500e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 437 -4.9203475937247276e-03</internalNodes>
          <leafValues>
            2.8513890504837036e-01 -9.9795885384082794e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 438 4.6253845095634460e-02</internalNodes>
          <leafValues>
            6.6484130918979645e-02 -4.0460103750228882e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 1.6423179768025875e-03</internalNodes>
          <leafValues>
            6.0779385268688202e-02 -4.3823650479316711e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 440 -7.4629727751016617e-03</internalNodes>
          <leafValues>
            1.5428549051284790e-01 -1.6555388271808624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 441 -1.2495655566453934e-02</internalNodes>
          <leafValues>
            1.0756392776966095e-01 -2.2278016805648804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 442 -1.0893499711528420e-03</internalNodes>
          <leafValues>
            1.8786171078681946e-01 -1.6289885342121124e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 443 -1.3607285916805267e-02</internalNodes>
          <leafValues>
            3.8611862063407898e-01 -7.4635706841945648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 444 1.4933763071894646e-02</internalNodes>
          <leafValues>
            -6.6209360957145691e-02 3.7137988209724426e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 445 2.6092026382684708e-03</internalNodes>
          <leafValues>
            -1.3400162756443024e-01 2.4838881194591522e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 446 -2.4760374799370766e-03</internalNodes>
          <leafValues>
            3.1944885849952698e-01 -7.8077919781208038e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 439 -1.4873766340315342e-03</internalNodes>
          <leafValues>
            -3.5705232620239258e-01 6.6152490675449371e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 447 -9.2596318572759628e-03</internalNodes>
          <leafValues>
            3.0533772706985474e-01 -7.5387157499790192e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 448 6.5357657149434090e-03</internalNodes>
          <leafValues>
            -8.9980706572532654e-02 2.4795606732368469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 449 1.6941570211201906e-03</internalNodes>
          <leafValues>
            -9.6094682812690735e-02 2.9284396767616272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 450 -1.4246731996536255e-01</internalNodes>
          <leafValues>
            2.7880480885505676e-01 -8.6151301860809326e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 451 1.5821838751435280e-02</internalNodes>
          <leafValues>
            -7.0988379418849945e-02 3.3013358712196350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 452 2.5031939148902893e-03</internalNodes>
          <leafValues>
            5.3594961762428284e-02 -4.3287479877471924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 453 -2.3691665381193161e-02</internalNodes>
          <leafValues>
            3.7397244572639465e-01 -6.3612796366214752e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 454 -2.2733643651008606e-01</internalNodes>
          <leafValues>
            -6.4550411701202393e-01 3.8937870413064957e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 455 -6.3968868926167488e-03</internalNodes>
          <leafValues>
            1.9702832400798798e-01 -1.1632920801639557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 456 -6.2148235738277435e-02</internalNodes>
          <leafValues>
            -7.1599709987640381e-01 3.2452315092086792e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 457 -4.0725064463913441e-03</internalNodes>
          <leafValues>
            -4.8892590403556824e-01 4.1978862136602402e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 458 -1.6122110188007355e-02</internalNodes>
          <leafValues>
            2.8777515888214111e-01 -8.2343325018882751e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -3.8159424439072609e-03</internalNodes>
          <leafValues>
            2.9028296470642090e-01 -6.3077621161937714e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 459 -1.3089507818222046e-02</internalNodes>
          <leafValues>
            2.5469323992729187e-01 -7.3656976222991943e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 460 -3.8024891167879105e-02</internalNodes>
          <leafValues>
            3.2055225968360901e-01 -7.6535083353519440e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 3.9392383769154549e-03</internalNodes>
          <leafValues>
            4.1388504207134247e-02 -5.3733795881271362e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 462 1.3199121458455920e-03</internalNodes>
          <leafValues>
            -9.1397978365421295e-02 2.3745666444301605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 463 -2.6113567873835564e-02</internalNodes>
          <leafValues>
            -4.8216989636421204e-01 4.2164586484432220e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 464 2.5614327751100063e-03</internalNodes>
          <leafValues>
            6.2085885554552078e-02 -3.1033325195312500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 1.3470012694597244e-02</internalNodes>
          <leafValues>
            -7.5148887932300568e-02 2.5151839852333069e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 466 9.6400931943207979e-04</internalNodes>
          <leafValues>
            5.7671561837196350e-02 -3.3952346444129944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 467 2.3718496784567833e-02</internalNodes>
          <leafValues>
            -8.3574555814266205e-02 2.4789065122604370e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 468 1.2816130183637142e-02</internalNodes>
          <leafValues>
            -8.0224581062793732e-02 2.6041436195373535e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 469 -5.2631217986345291e-03</internalNodes>
          <leafValues>
            -3.4351339936256409e-01 5.8316163718700409e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 470 -1.1179052526131272e-03</internalNodes>
          <leafValues>
            1.8937440216541290e-01 -1.0785752534866333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 -1.0237039066851139e-02</internalNodes>
          <leafValues>
            2.9014128446578979e-01 -6.2484584748744965e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 472 -2.9673834796994925e-03</internalNodes>
          <leafValues>
            1.6264054179191589e-01 -1.3156540691852570e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 473 -4.3422207236289978e-03</internalNodes>
          <leafValues>
            1.5244993567466736e-01 -1.3952916860580444e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 474 3.7542474456131458e-03</internalNodes>
          <leafValues>
            4.0580052882432938e-02 -5.4340225458145142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 475 -3.5841916687786579e-03</internalNodes>
          <leafValues>
            2.5154927372932434e-01 -8.2061834633350372e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 -8.4543451666831970e-03</internalNodes>
          <leafValues>
            2.3256428539752960e-01 -7.8818686306476593e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 -5.5930837988853455e-03</internalNodes>
          <leafValues>
            2.1047964692115784e-01 -9.0831004083156586e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 478 -2.3757980670779943e-03</internalNodes>
          <leafValues>
            2.5739818811416626e-01 -8.5447184741497040e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 479 -3.7153273820877075e-02</internalNodes>
          <leafValues>
            1.3988387584686279e-01 -1.5650926530361176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 480 -4.4563701376318932e-03</internalNodes>
          <leafValues>
            2.4964344501495361e-01 -9.3448594212532043e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 481 5.5624055676162243e-04</internalNodes>
          <leafValues>
            -1.5587438642978668e-01 1.3401393592357635e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 482 3.4760632552206516e-03</internalNodes>
          <leafValues>
            -1.0061356425285339e-01 1.8881526589393616e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 483 -6.0246489010751247e-03</internalNodes>
          <leafValues>
            2.5956583023071289e-01 -8.5859239101409912e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 484 -4.4763525947928429e-03</internalNodes>
          <leafValues>
            1.3062232732772827e-01 -1.3718932867050171e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 485 -2.0412337034940720e-03</internalNodes>
          <leafValues>
            -4.6746096014976501e-01 6.3924722373485565e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 486 -1.9712573848664761e-03</internalNodes>
          <leafValues>
            -3.6558505892753601e-01 4.7555152326822281e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 487 1.4593661762773991e-03</internalNodes>
          <leafValues>
            -7.3574587702751160e-02 2.4013403058052063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 488 -1.4620012044906616e-01</internalNodes>
          <leafValues>
            -7.4247580766677856e-01 2.6213567703962326e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 489 -3.4245927818119526e-03</internalNodes>
          <leafValues>
            2.1391001343727112e-01 -8.4239147603511810e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 490 1.4989179326221347e-03</internalNodes>
          <leafValues>
            -9.0657480061054230e-02 2.2479240596294403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 491 -4.8916619271039963e-03</internalNodes>
          <leafValues>
            1.5842607617378235e-01 -1.3723927736282349e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 1.7438665963709354e-03</internalNodes>
          <leafValues>
            -1.1188512295484543e-01 1.9587397575378418e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 493 2.7927640825510025e-02</internalNodes>
          <leafValues>
            4.8359915614128113e-02 -4.1801023483276367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 494 -1.1616745032370090e-02</internalNodes>
          <leafValues>
            2.2891262173652649e-01 -8.7612845003604889e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 495 -1.4575761742889881e-03</internalNodes>
          <leafValues>
            1.6408820450305939e-01 -1.2822379171848297e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 496 -1.5222093090415001e-02</internalNodes>
          <leafValues>
            2.5615593791007996e-01 -9.3747720122337341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 497 -1.4534564688801765e-03</internalNodes>
          <leafValues>
            -2.7389743924140930e-01 7.4125252664089203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 498 2.1597591694444418e-03</internalNodes>
          <leafValues>
            -8.6553059518337250e-02 2.3393866419792175e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 492 -3.8725640624761581e-03</internalNodes>
          <leafValues>
            2.3954175412654877e-01 -7.1567498147487640e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 499 -6.3892309553921223e-03</internalNodes>
          <leafValues>
            2.3870673775672913e-01 -1.1208307743072510e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 500 -2.4654739536345005e-03</internalNodes>
          <leafValues>
            2.1344509720802307e-01 -8.1773035228252411e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 501 -3.3284882083535194e-03</internalNodes>
          <leafValues>
            3.2010206580162048e-01 -6.0383141040802002e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 502 2.7382555417716503e-03</internalNodes>
          <leafValues>
            4.6784423291683197e-02 -4.2891186475753784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 503 -4.7205821610987186e-03</internalNodes>
          <leafValues>
            2.0729734003543854e-01 -8.5346415638923645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 504 -2.3847287520766258e-03</internalNodes>
          <leafValues>
            -3.6400374770164490e-01 4.6456951647996902e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 505 -5.7707047089934349e-03</internalNodes>
          <leafValues>
            3.2357716560363770e-01 -5.4557025432586670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 506 -2.5540186092257500e-02</internalNodes>
          <leafValues>
            -4.6149021387100220e-01 4.7508727759122849e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 507 3.9140913635492325e-02</internalNodes>
          <leafValues>
            -3.8207814097404480e-02 4.6460655331611633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 508 -4.7715669497847557e-03</internalNodes>
          <leafValues>
            3.6391344666481018e-01 -4.9078304320573807e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 509 -4.0729437023401260e-03</internalNodes>
          <leafValues>
            2.1290637552738190e-01 -8.7310664355754852e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 510 1.7890240997076035e-02</internalNodes>
          <leafValues>
            3.2944120466709137e-02 -6.3360953330993652e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 511 1.1934716254472733e-02</internalNodes>
          <leafValues>
            3.4815944731235504e-02 -5.2093148231506348e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 512 2.9076794162392616e-02</internalNodes>
          <leafValues>
            3.8241073489189148e-02 -4.8861935734748840e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 513 1.6482168575748801e-03</internalNodes>
          <leafValues>
            -8.4583446383476257e-02 2.5035578012466431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 514 -1.7599293962121010e-02</internalNodes>
          <leafValues>
            -3.8444766402244568e-01 4.7892481088638306e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 515 -1.0372716933488846e-03</internalNodes>
          <leafValues>
            2.2245176136493683e-01 -8.6884371936321259e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 -2.5612907484173775e-03</internalNodes>
          <leafValues>
            -4.1747972369194031e-01 4.9706362187862396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 517 -2.6975362561643124e-03</internalNodes>
          <leafValues>
            -3.7524372339248657e-01 4.2397003620862961e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 518 -9.4546936452388763e-04</internalNodes>
          <leafValues>
            2.5360715389251709e-01 -7.6168619096279144e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 519 4.5146938413381577e-02</internalNodes>
          <leafValues>
            4.5394062995910645e-02 -3.8718321919441223e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 520 -5.2299961447715759e-02</internalNodes>
          <leafValues>
            -8.8211625814437866e-01 1.7760397866368294e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 521 -3.8442872464656830e-03</internalNodes>
          <leafValues>
            2.8517732024192810e-01 -6.3695140182971954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 522 -3.4938594326376915e-03</internalNodes>
          <leafValues>
            1.4635927975177765e-01 -1.1577854305505753e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 523 1.2557104229927063e-02</internalNodes>
          <leafValues>
            -5.3676739335060120e-02 3.1262910366058350e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 524 1.5149679034948349e-02</internalNodes>
          <leafValues>
            -9.1061256825923920e-02 1.8201623857021332e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 525 2.7069143950939178e-02</internalNodes>
          <leafValues>
            -5.2603065967559814e-02 3.2752221822738647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 526 5.5212127044796944e-03</internalNodes>
          <leafValues>
            7.9525880515575409e-02 -2.5043627619743347e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 527 1.0446099331602454e-03</internalNodes>
          <leafValues>
            5.1802169531583786e-02 -3.8703635334968567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 528 -2.1847561001777649e-02</internalNodes>
          <leafValues>
            2.6694908738136292e-01 -7.2832122445106506e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 529 -1.6862419433891773e-03</internalNodes>
          <leafValues>
            2.3511192202568054e-01 -7.1431986987590790e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 530 7.2505669668316841e-03</internalNodes>
          <leafValues>
            -8.7049111723899841e-02 1.9447086751461029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 531 2.9970121104270220e-03</internalNodes>
          <leafValues>
            4.9725029617547989e-02 -3.3902937173843384e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 532 3.9150407537817955e-03</internalNodes>
          <leafValues>
            -8.1024274230003357e-02 2.2714538872241974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 533 -1.4272015541791916e-03</internalNodes>
          <leafValues>
            1.5362818539142609e-01 -1.0883409529924393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 534 -8.8546052575111389e-02</internalNodes>
          <leafValues>
            3.5790878534317017e-01 -5.3554818034172058e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 535 -7.8458897769451141e-03</internalNodes>
          <leafValues>
            -3.2570981979370117e-01 5.9749566018581390e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 536 1.1491590738296509e-01</internalNodes>
          <leafValues>
            2.6922304183244705e-02 -6.6850024461746216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 -3.8641076534986496e-03</internalNodes>
          <leafValues>
            2.7592518925666809e-01 -6.3418239355087280e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 538 2.7562147006392479e-03</internalNodes>
          <leafValues>
            -6.9409199059009552e-02 2.0239818096160889e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 539 -1.1271383613348007e-02</internalNodes>
          <leafValues>
            -3.6844602227210999e-01 5.3665947169065475e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 540 6.3707202672958374e-02</internalNodes>
          <leafValues>
            -1.5563237667083740e-01 1.1833687126636505e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 541 -1.8424630165100098e-02</internalNodes>
          <leafValues>
            1.8821728229522705e-01 -1.4545170962810516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 542 4.5465128496289253e-03</internalNodes>
          <leafValues>
            7.0843987166881561e-02 -2.9926538467407227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 543 3.9542773365974426e-01</internalNodes>
          <leafValues>
            -3.7746258080005646e-02 5.0650316476821899e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 544 -1.1796253733336926e-02</internalNodes>
          <leafValues>
            2.3366908729076385e-01 -8.2844667136669159e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 545 -9.0530316811054945e-04</internalNodes>
          <leafValues>
            2.1265827119350433e-01 -9.5640704035758972e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 546 -1.4090116601437330e-03</internalNodes>
          <leafValues>
            1.8231250345706940e-01 -9.6816696226596832e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 547 -7.5221937149763107e-03</internalNodes>
          <leafValues>
            2.7704754471778870e-01 -6.5938532352447510e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 548 -1.4073643088340759e-01</internalNodes>
          <leafValues>
            -5.4332315921783447e-01 4.4844914227724075e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 549 -1.3914010487496853e-02</internalNodes>
          <leafValues>
            1.1190836131572723e-01 -1.5728652477264404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 550 -1.4935551211237907e-02</internalNodes>
          <leafValues>
            1.0809888690710068e-01 -1.6900017857551575e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 551 1.7529059201478958e-02</internalNodes>
          <leafValues>
            2.8337612748146057e-02 -5.7718831300735474e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 552 2.5390280410647392e-02</internalNodes>
          <leafValues>
            1.8797803670167923e-02 -7.5714343786239624e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 553 2.3176083341240883e-02</internalNodes>
          <leafValues>
            -5.0875075161457062e-02 3.3413317799568176e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 554 8.8972533121705055e-03</internalNodes>
          <leafValues>
            2.9133271425962448e-02 -5.5960142612457275e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 8 -->
    <_>
      <maxWeakCount>162</maxWeakCount>
      <stageThreshold>-8.1736296415328979e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 555 1.4372460544109344e-02</internalNodes>
          <leafValues>
            3.4702885150909424e-01 7.3118680715560913e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 556 1.1830229777842760e-03</internalNodes>
          <leafValues>
            -2.3435844480991364e-01 2.9432418942451477e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 557 7.8506190329790115e-03</internalNodes>
          <leafValues>
            -1.0887634754180908e-01 4.2781516909599304e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 558 -7.0991627871990204e-03</internalNodes>
          <leafValues>
            8.4419950842857361e-02 -3.2480099797248840e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 559 -5.1506767049431801e-03</internalNodes>
          <leafValues>
            3.7607052922248840e-01 -1.0404224693775177e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 560 2.0798023045063019e-01</internalNodes>
          <leafValues>
            -8.5351943969726562e-02 4.1850674152374268e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 561 -5.0144381821155548e-02</internalNodes>
          <leafValues>
            3.3527112007141113e-01 -1.2311556935310364e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 562 -8.8760718703269958e-02</internalNodes>
          <leafValues>
            1.5271662175655365e-01 -2.3017659783363342e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 563 1.6341197490692139e-01</internalNodes>
          <leafValues>
            -8.7964266538619995e-02 3.6326506733894348e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 564 3.0109159648418427e-02</internalNodes>
          <leafValues>
            8.1793263554573059e-02 -3.6427807807922363e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 565 2.1871656179428101e-02</internalNodes>
          <leafValues>
            -7.8144535422325134e-02 3.6330339312553406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 566 -1.1711949482560158e-02</internalNodes>
          <leafValues>
            -3.1093633174896240e-01 9.6969746053218842e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 567 -3.9791557937860489e-03</internalNodes>
          <leafValues>
            2.6981720328330994e-01 -1.0391205549240112e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 568 -6.8925367668271065e-03</internalNodes>
          <leafValues>
            2.3479968309402466e-01 -1.2002338469028473e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 2.8655405621975660e-03</internalNodes>
          <leafValues>
            6.1715006828308105e-02 -4.2405050992965698e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 570 -9.0402513742446899e-03</internalNodes>
          <leafValues>
            2.9322278499603271e-01 -9.8066516220569611e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 571 -1.3879107311367989e-02</internalNodes>
          <leafValues>
            2.2178731858730316e-01 -1.2486600130796432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 572 -1.5780683606863022e-02</internalNodes>
          <leafValues>
            3.3319810032844543e-01 -7.1651905775070190e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 569 -2.6157088577747345e-03</internalNodes>
          <leafValues>
            -3.6390376091003418e-01 6.0255169868469238e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 573 2.5189651641994715e-03</internalNodes>
          <leafValues>
            -1.1130560934543610e-01 2.0475846529006958e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 574 1.8143462948501110e-03</internalNodes>
          <leafValues>
            5.6721355766057968e-02 -3.9697027206420898e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 575 6.7879832349717617e-03</internalNodes>
          <leafValues>
            -7.2747871279716492e-02 3.1946349143981934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 576 -1.3480072841048241e-02</internalNodes>
          <leafValues>
            3.5883900523185730e-01 -5.7292491197586060e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 577 -4.3724533170461655e-03</internalNodes>
          <leafValues>
            3.2042896747589111e-01 -8.6202882230281830e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 578 -4.3872091919183731e-02</internalNodes>
          <leafValues>
            -4.4412851333618164e-01 4.7428570687770844e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 579 -4.0755189955234528e-02</internalNodes>
          <leafValues>
            -5.2507930994033813e-01 3.6190249025821686e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 580 -1.7529297620058060e-02</internalNodes>
          <leafValues>
            4.1467365622520447e-01 -5.0280813127756119e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 581 -5.8679684996604919e-02</internalNodes>
          <leafValues>
            2.1308167278766632e-01 -1.2373842298984528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 582 -3.6263866350054741e-03</internalNodes>
          <leafValues>
            2.0937417447566986e-01 -1.0233921557664871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 583 5.4856217466294765e-03</internalNodes>
          <leafValues>
            -7.5183503329753876e-02 2.8096505999565125e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 54 -1.6980029642581940e-02</internalNodes>
          <leafValues>
            4.2364874482154846e-01 -4.9739133566617966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 3.1465643551200628e-03</internalNodes>
          <leafValues>
            -9.4838067889213562e-02 2.3019982874393463e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 585 8.4446289110928774e-04</internalNodes>
          <leafValues>
            5.7589106261730194e-02 -4.5828533172607422e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 586 -1.8001348944380879e-03</internalNodes>
          <leafValues>
            -4.1136983036994934e-01 5.5627238005399704e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 587 1.9104573875665665e-02</internalNodes>
          <leafValues>
            2.5197627022862434e-02 -7.0960390567779541e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 588 -2.6712302118539810e-02</internalNodes>
          <leafValues>
            3.8461911678314209e-01 -6.0660500079393387e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 589 5.2956053987145424e-03</internalNodes>
          <leafValues>
            -2.0037023723125458e-01 1.1802181601524353e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 590 -3.7376801483333111e-03</internalNodes>
          <leafValues>
            2.7881386876106262e-01 -8.1481575965881348e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 591 -3.7239585071802139e-03</internalNodes>
          <leafValues>
            2.8661438822746277e-01 -7.9265259206295013e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 592 -1.7755420878529549e-02</internalNodes>
          <leafValues>
            2.3048114776611328e-01 -9.0664565563201904e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 593 1.0963031649589539e-01</internalNodes>
          <leafValues>
            -1.2150933593511581e-01 1.6364258527755737e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 594 -6.5130725502967834e-02</internalNodes>
          <leafValues>
            -5.2172082662582397e-01 4.0899176150560379e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 595 -1.3436678797006607e-02</internalNodes>
          <leafValues>
            -3.5782989859580994e-01 5.7644724845886230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 -3.3466067165136337e-02</internalNodes>
          <leafValues>
            3.0533778667449951e-01 -5.3793698549270630e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 597 2.9260735958814621e-02</internalNodes>
          <leafValues>
            -8.9785702526569366e-02 2.6351675391197205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 598 -9.9719732999801636e-02</internalNodes>
          <leafValues>
            -6.3595354557037354e-01 3.8501642644405365e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 599 -9.1946749016642570e-03</internalNodes>
          <leafValues>
            -4.7130668163299561e-01 3.4573584794998169e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 600 -3.2867887057363987e-03</internalNodes>
          <leafValues>
            3.0232328176498413e-01 -6.1220873147249222e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 601 -8.8070463389158249e-03</internalNodes>
          <leafValues>
            1.6687580943107605e-01 -1.0627698898315430e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 -1.6557499766349792e-02</internalNodes>
          <leafValues>
            3.0101937055587769e-01 -5.9814933687448502e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 603 -2.9022525995969772e-03</internalNodes>
          <leafValues>
            -3.5889124870300293e-01 5.2769646048545837e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 604 -3.0290165450423956e-03</internalNodes>
          <leafValues>
            2.9501253366470337e-01 -6.3790038228034973e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 605 -7.6096239499747753e-03</internalNodes>
          <leafValues>
            2.2540372610092163e-01 -7.2229519486427307e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 606 -2.5519534945487976e-02</internalNodes>
          <leafValues>
            -3.9866688847541809e-01 5.6363001465797424e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 607 -8.6748108267784119e-02</internalNodes>
          <leafValues>
            -4.2185577750205994e-01 4.3187964707612991e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 608 -1.0648388415575027e-02</internalNodes>
          <leafValues>
            1.3351193070411682e-01 -1.4012503623962402e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 609 7.0767537690699100e-03</internalNodes>
          <leafValues>
            -6.6474981606006622e-02 3.2822987437248230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 610 -6.3045369461178780e-03</internalNodes>
          <leafValues>
            1.9043864309787750e-01 -1.1464723944664001e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 611 -1.1926352977752686e-02</internalNodes>
          <leafValues>
            2.9017910361289978e-01 -6.7622922360897064e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 612 -4.2152453213930130e-02</internalNodes>
          <leafValues>
            -6.5762531757354736e-01 2.8405416756868362e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 613 8.2375472411513329e-03</internalNodes>
          <leafValues>
            -6.7061327397823334e-02 2.5499191880226135e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 614 -2.3757666349411011e-02</internalNodes>
          <leafValues>
            -4.2821747064590454e-01 4.1919171810150146e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 -4.1174665093421936e-03</internalNodes>
          <leafValues>
            -5.2969551086425781e-01 4.1797496378421783e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 616 -1.0359825100749731e-03</internalNodes>
          <leafValues>
            1.5948893129825592e-01 -1.1194355040788651e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 617 3.4132383763790131e-02</internalNodes>
          <leafValues>
            -4.1610747575759888e-02 3.6645415425300598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 362 3.9934120140969753e-03</internalNodes>
          <leafValues>
            4.5884065330028534e-02 -3.9235416054725647e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 618 -8.2154781557619572e-04</internalNodes>
          <leafValues>
            -2.8403472900390625e-01 6.6166214644908905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 -5.2527459338307381e-03</internalNodes>
          <leafValues>
            2.7510723471641541e-01 -6.3077494502067566e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 620 -8.6069898679852486e-04</internalNodes>
          <leafValues>
            9.2160716652870178e-02 -1.8014028668403625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 621 -7.6122269034385681e-02</internalNodes>
          <leafValues>
            -6.6470581293106079e-01 2.8049407526850700e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 622 4.7138938680291176e-03</internalNodes>
          <leafValues>
            -5.9470340609550476e-02 2.9408997297286987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 623 -7.7282934216782451e-04</internalNodes>
          <leafValues>
            -2.6505553722381592e-01 6.5911136567592621e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 624 9.7246402874588966e-03</internalNodes>
          <leafValues>
            3.5773757845163345e-02 -4.8971086740493774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 625 7.3319151997566223e-02</internalNodes>
          <leafValues>
            3.6873646080493927e-02 -4.9230420589447021e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 626 1.9647223874926567e-02</internalNodes>
          <leafValues>
            -8.5182309150695801e-02 2.3745264112949371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 627 -1.0759276337921619e-03</internalNodes>
          <leafValues>
            -2.8547403216362000e-01 9.1923631727695465e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 -4.3322579003870487e-03</internalNodes>
          <leafValues>
            -3.6208793520927429e-01 4.8904716968536377e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 629 -2.0042688120156527e-03</internalNodes>
          <leafValues>
            3.0211696028709412e-01 -5.7136729359626770e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 630 -1.2068469077348709e-03</internalNodes>
          <leafValues>
            8.8416889309883118e-02 -1.8762189149856567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 631 -1.3619676232337952e-01</internalNodes>
          <leafValues>
            3.7261855602264404e-01 -6.0454372316598892e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 632 1.4213517308235168e-02</internalNodes>
          <leafValues>
            -1.0461857169866562e-01 1.6742269694805145e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 633 -1.2421183288097382e-02</internalNodes>
          <leafValues>
            2.0682793855667114e-01 -8.2743361592292786e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 634 -2.0661029964685440e-02</internalNodes>
          <leafValues>
            1.4954316616058350e-01 -1.4864334464073181e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 635 -2.6624530553817749e-01</internalNodes>
          <leafValues>
            -5.1337480545043945e-01 3.7112664431333542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 305 1.5465666074305773e-03</internalNodes>
          <leafValues>
            5.6035026907920837e-02 -3.3338451385498047e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 300 -1.4061456313356757e-03</internalNodes>
          <leafValues>
            1.8389153480529785e-01 -9.7429648041725159e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 636 -4.9214493483304977e-02</internalNodes>
          <leafValues>
            -5.9789603948593140e-01 3.1401146203279495e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 637 -8.6034340783953667e-03</internalNodes>
          <leafValues>
            3.4138321876525879e-01 -5.9980522841215134e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 638 -1.6067238524556160e-02</internalNodes>
          <leafValues>
            3.7061768770217896e-01 -4.8972155898809433e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 639 7.3140612803399563e-03</internalNodes>
          <leafValues>
            5.2591793239116669e-02 -4.0758827328681946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 640 -1.0202823206782341e-02</internalNodes>
          <leafValues>
            2.9705646634101868e-01 -6.0544405132532120e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 641 -3.3852071501314640e-03</internalNodes>
          <leafValues>
            1.5290226042270660e-01 -1.7049115896224976e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 642 -2.1191569976508617e-03</internalNodes>
          <leafValues>
            -3.8576272130012512e-01 3.9282973855733871e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 643 3.7431005388498306e-02</internalNodes>
          <leafValues>
            3.8393091410398483e-02 -4.4879692792892456e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 644 6.5250888466835022e-02</internalNodes>
          <leafValues>
            -1.2660267949104309e-01 1.3818284869194031e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 645 -1.8530264496803284e-02</internalNodes>
          <leafValues>
            1.3449919223785400e-01 -1.3270293176174164e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -3.7282472476363182e-03</internalNodes>
          <leafValues>
            2.3771099746227264e-01 -7.6566338539123535e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 647 8.7602548301219940e-03</internalNodes>
          <leafValues>
            -6.9966554641723633e-02 2.4041470885276794e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 648 4.6825287863612175e-03</internalNodes>
          <leafValues>
            -1.0450597107410431e-01 1.8798016011714935e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 168 2.0041656680405140e-03</internalNodes>
          <leafValues>
            3.9905726909637451e-02 -4.3732434511184692e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 649 -9.2463225126266479e-02</internalNodes>
          <leafValues>
            -5.3441405296325684e-01 2.8372153639793396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 650 -7.6064672321081161e-03</internalNodes>
          <leafValues>
            1.3599126040935516e-01 -1.3317985832691193e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 651 7.4867578223347664e-03</internalNodes>
          <leafValues>
            -4.2356640100479126e-02 4.1210186481475830e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 652 -8.4207113832235336e-03</internalNodes>
          <leafValues>
            3.8534015417098999e-01 -5.8351203799247742e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 653 -3.1934785656630993e-03</internalNodes>
          <leafValues>
            2.6303297281265259e-01 -6.0335483402013779e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 654 3.5019526258111000e-03</internalNodes>
          <leafValues>
            4.0984410792589188e-02 -4.2891365289688110e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 655 -2.7596934232860804e-03</internalNodes>
          <leafValues>
            2.7969771623611450e-01 -6.1673540621995926e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 656 -1.7494935542345047e-02</internalNodes>
          <leafValues>
            -3.6421531438827515e-01 4.6139273792505264e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 657 1.2118422426283360e-02</internalNodes>
          <leafValues>
            -2.9069585725665092e-02 5.7813513278961182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 658 -1.3812563847750425e-03</internalNodes>
          <leafValues>
            -4.2426052689552307e-01 3.7822112441062927e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 659 4.4972766190767288e-02</internalNodes>
          <leafValues>
            -3.5629894584417343e-02 4.8709774017333984e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 660 -1.2932799756526947e-02</internalNodes>
          <leafValues>
            2.3833392560482025e-01 -6.2630109488964081e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 661 -1.7374831438064575e-01</internalNodes>
          <leafValues>
            3.3097174763679504e-01 -4.9733247607946396e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 662 1.1813276447355747e-02</internalNodes>
          <leafValues>
            -5.1198210567235947e-02 2.6942038536071777e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 663 1.6570612788200378e-02</internalNodes>
          <leafValues>
            -5.5741216987371445e-02 2.6353749632835388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 664 -1.5040135011076927e-02</internalNodes>
          <leafValues>
            2.6996698975563049e-01 -6.1204802244901657e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 665 -3.2111786305904388e-02</internalNodes>
          <leafValues>
            -5.2262341976165771e-01 2.9317418113350868e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 666 -6.8053994327783585e-03</internalNodes>
          <leafValues>
            -3.6920118331909180e-01 3.7334255874156952e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 667 1.1299332603812218e-02</internalNodes>
          <leafValues>
            -5.9866447001695633e-02 2.7159649133682251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 668 -1.6068026423454285e-01</internalNodes>
          <leafValues>
            1.6806618869304657e-01 -1.1223176121711731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 669 -2.1066511981189251e-03</internalNodes>
          <leafValues>
            2.1470956504344940e-01 -7.0968285202980042e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 670 -4.4611860066652298e-03</internalNodes>
          <leafValues>
            3.8625544309616089e-01 -4.7884307801723480e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 671 1.4247454702854156e-02</internalNodes>
          <leafValues>
            -6.2284570187330246e-02 2.7597403526306152e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 672 -1.7458438873291016e-02</internalNodes>
          <leafValues>
            2.0538520812988281e-01 -7.7868066728115082e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 673 -1.6496369615197182e-02</internalNodes>
          <leafValues>
            1.6278591752052307e-01 -1.5614993870258331e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 674 -7.3616690933704376e-03</internalNodes>
          <leafValues>
            -8.7839627265930176e-01 1.9266964867711067e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 675 -5.6675467640161514e-03</internalNodes>
          <leafValues>
            -3.7050265073776245e-01 3.9512019604444504e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 676 1.0948290582746267e-03</internalNodes>
          <leafValues>
            -1.6037535667419434e-01 1.3782425224781036e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 677 -2.1144291386008263e-02</internalNodes>
          <leafValues>
            -3.5947760939598083e-01 4.9112323671579361e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 678 8.1845733802765608e-04</internalNodes>
          <leafValues>
            5.2975010126829147e-02 -2.9330176115036011e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 679 -1.4534487854689360e-03</internalNodes>
          <leafValues>
            2.1693553030490875e-01 -8.1260867416858673e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 680 -2.4359397590160370e-02</internalNodes>
          <leafValues>
            -3.9201360940933228e-01 5.2441995590925217e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 681 2.8216901700943708e-03</internalNodes>
          <leafValues>
            5.0304356962442398e-02 -3.2603961229324341e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 682 7.9346179962158203e-02</internalNodes>
          <leafValues>
            2.5263831019401550e-02 -6.1316132545471191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 683 -2.2527188062667847e-02</internalNodes>
          <leafValues>
            -7.2552978992462158e-01 1.8282266333699226e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 684 -9.3641780316829681e-02</internalNodes>
          <leafValues>
            -5.7505297660827637e-01 2.3528646677732468e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 685 2.2350866347551346e-03</internalNodes>
          <leafValues>
            -1.2233077734708786e-01 1.1723280698060989e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 686 8.3336204290390015e-02</internalNodes>
          <leafValues>
            1.8607284873723984e-02 -7.3173731565475464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 687 3.5344341304153204e-03</internalNodes>
          <leafValues>
            -8.6951464414596558e-02 1.7744483053684235e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 688 -9.1802906244993210e-03</internalNodes>
          <leafValues>
            -3.9186847209930420e-01 3.9881713688373566e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 689 -7.9222088679671288e-03</internalNodes>
          <leafValues>
            -3.2991653680801392e-01 4.0091514587402344e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 690 7.4441893957555294e-03</internalNodes>
          <leafValues>
            -1.0008795559406281e-01 1.3099846243858337e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 691 -3.2661223411560059e-01</internalNodes>
          <leafValues>
            -5.2877193689346313e-01 3.2425154000520706e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 692 -1.1044212616980076e-02</internalNodes>
          <leafValues>
            -2.5815704464912415e-01 6.1747286468744278e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 693 1.3157008215785027e-03</internalNodes>
          <leafValues>
            4.6736568212509155e-02 -4.3891808390617371e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 694 -5.8382777497172356e-03</internalNodes>
          <leafValues>
            2.5091585516929626e-01 -8.2433365285396576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 695 1.6911211423575878e-03</internalNodes>
          <leafValues>
            -5.6686848402023315e-02 2.7424222230911255e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 696 -1.5631054993718863e-03</internalNodes>
          <leafValues>
            -4.2637646198272705e-01 4.0066462010145187e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 697 3.5197664983570576e-03</internalNodes>
          <leafValues>
            -7.3682628571987152e-02 1.9998691976070404e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 698 2.7372300624847412e-02</internalNodes>
          <leafValues>
            2.8778789564967155e-02 -5.8646094799041748e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 699 1.2086305068805814e-03</internalNodes>
          <leafValues>
            -1.0446131974458694e-01 2.0674589276313782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 700 7.4222877621650696e-02</internalNodes>
          <leafValues>
            -8.8219977915287018e-02 1.8113976716995239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 701 -2.8123080730438232e-02</internalNodes>
          <leafValues>
            -5.0329232215881348e-01 3.5284306854009628e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 702 4.0628917515277863e-02</internalNodes>
          <leafValues>
            1.7973029986023903e-02 -7.7836358547210693e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 703 -8.0099003389477730e-03</internalNodes>
          <leafValues>
            1.3045692443847656e-01 -1.2917545437812805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 704 -4.0600677020847797e-03</internalNodes>
          <leafValues>
            1.8364173173904419e-01 -8.3067901432514191e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 705 -1.5198810026049614e-02</internalNodes>
          <leafValues>
            3.3051568269729614e-01 -4.5205451548099518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 1.9828868098556995e-03</internalNodes>
          <leafValues>
            4.3522439897060394e-02 -3.6763602495193481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 706 -2.0686713978648186e-03</internalNodes>
          <leafValues>
            -3.7657159566879272e-01 4.2645208537578583e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 707 7.2208167985081673e-03</internalNodes>
          <leafValues>
            -6.3017055392265320e-02 2.6753014326095581e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 708 -9.5384465530514717e-03</internalNodes>
          <leafValues>
            1.5712386369705200e-01 -1.0436320304870605e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 709 8.3215028047561646e-02</internalNodes>
          <leafValues>
            -7.7037081122398376e-02 2.2383001446723938e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 9 -->
    <_>
      <maxWeakCount>177</maxWeakCount>
      <stageThreshold>-8.7755084037780762e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 710 8.3313941955566406e-02</internalNodes>
          <leafValues>
            3.7629729509353638e-01 7.1291506290435791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 711 3.1483896076679230e-02</internalNodes>
          <leafValues>
            -1.3901622593402863e-01 3.1009060144424438e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 -2.0659618079662323e-02</internalNodes>
          <leafValues>
            4.9747875332832336e-01 -1.0602650046348572e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 713 -1.1970008723437786e-02</internalNodes>
          <leafValues>
            3.0443838238716125e-01 -1.5816895663738251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 714 1.7309995368123055e-02</internalNodes>
          <leafValues>
            -1.1582015454769135e-01 3.5655611753463745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 715 -1.1845611967146397e-02</internalNodes>
          <leafValues>
            2.9558914899826050e-01 -1.1250778287649155e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 61 2.2773414384573698e-03</internalNodes>
          <leafValues>
            6.3172183930873871e-02 -5.5911862850189209e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 596 5.0880827009677887e-02</internalNodes>
          <leafValues>
            -8.1546001136302948e-02 4.5724228024482727e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 716 2.1217768080532551e-03</internalNodes>
          <leafValues>
            9.5442205667495728e-02 -3.4159070253372192e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 -1.8835965543985367e-02</internalNodes>
          <leafValues>
            4.3331015110015869e-01 -6.0239221900701523e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 717 5.4641803726553917e-03</internalNodes>
          <leafValues>
            -8.8763684034347534e-02 3.8613682985305786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 718 -3.7479652091860771e-03</internalNodes>
          <leafValues>
            -4.2621117830276489e-01 7.6631769537925720e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 719 7.7098198235034943e-03</internalNodes>
          <leafValues>
            -2.7728822827339172e-01 1.0395784676074982e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 5.8955568820238113e-03</internalNodes>
          <leafValues>
            -1.0155864059925079e-01 2.9319602251052856e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 720 -1.6203027218580246e-02</internalNodes>
          <leafValues>
            3.5359743237495422e-01 -8.0413334071636200e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 721 7.1537988260388374e-03</internalNodes>
          <leafValues>
            7.8987188637256622e-02 -3.5452905297279358e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 -5.0988672301173210e-03</internalNodes>
          <leafValues>
            2.7688869833946228e-01 -9.9967539310455322e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 723 1.6812607645988464e-03</internalNodes>
          <leafValues>
            5.7107690721750259e-02 -4.5828720927238464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 724 -1.3450060505419970e-03</internalNodes>
          <leafValues>
            2.5635227560997009e-01 -1.1055202037096024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 725 4.7241687774658203e-02</internalNodes>
          <leafValues>
            5.6017469614744186e-02 -5.0400960445404053e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 726 -4.3237186968326569e-02</internalNodes>
          <leafValues>
            -3.9240217208862305e-01 5.8437425643205643e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 727 -6.9675326813012362e-04</internalNodes>
          <leafValues>
            1.0761103034019470e-01 -2.0301012694835663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 119 5.2264928817749023e-03</internalNodes>
          <leafValues>
            -7.8530296683311462e-02 3.0804783105850220e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 99 -5.0423843786120415e-03</internalNodes>
          <leafValues>
            2.4651497602462769e-01 -8.1132516264915466e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 728 -1.6137149650603533e-03</internalNodes>
          <leafValues>
            -4.0617373585700989e-01 5.1569163799285889e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 729 -1.0606060922145844e-01</internalNodes>
          <leafValues>
            -4.9143895506858826e-01 4.0417719632387161e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 730 -1.7003867775201797e-02</internalNodes>
          <leafValues>
            -6.1328196525573730e-01 4.1853316128253937e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 -5.0969459116458893e-03</internalNodes>
          <leafValues>
            2.6207551360130310e-01 -9.4923764467239380e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 731 -7.6875649392604828e-03</internalNodes>
          <leafValues>
            1.9106328487396240e-01 -1.0730822384357452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 732 1.9583199173212051e-03</internalNodes>
          <leafValues>
            -9.2095345258712769e-02 2.7201080322265625e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 733 -4.5324705541133881e-02</internalNodes>
          <leafValues>
            -4.9771803617477417e-01 4.8678077757358551e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 734 5.2990533411502838e-02</internalNodes>
          <leafValues>
            4.9871139228343964e-02 -3.7078252434730530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 735 -7.2811607969924808e-04</internalNodes>
          <leafValues>
            1.4529554545879364e-01 -1.3259066641330719e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 736 -1.2341639399528503e-01</internalNodes>
          <leafValues>
            2.7415031194686890e-01 -1.2381136417388916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 737 1.2273821979761124e-02</internalNodes>
          <leafValues>
            -7.8523099422454834e-02 2.6661863923072815e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 738 -1.1773327365517616e-02</internalNodes>
          <leafValues>
            2.7804785966873169e-01 -8.7842442095279694e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 739 4.3386943638324738e-02</internalNodes>
          <leafValues>
            3.5855375230312347e-02 -5.9339815378189087e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 -1.5353824943304062e-02</internalNodes>
          <leafValues>
            3.1953737139701843e-01 -7.1509405970573425e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 740 7.6887402683496475e-03</internalNodes>
          <leafValues>
            -7.8330531716346741e-02 3.0619999766349792e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 741 1.5617893077433109e-03</internalNodes>
          <leafValues>
            5.2547667175531387e-02 -4.0776914358139038e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 742 -3.4169214777648449e-03</internalNodes>
          <leafValues>
            2.2380888462066650e-01 -9.0540260076522827e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 743 6.4331763423979282e-03</internalNodes>
          <leafValues>
            -6.9161035120487213e-02 2.6321029663085938e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 -2.4866595864295959e-02</internalNodes>
          <leafValues>
            3.2505354285240173e-01 -5.4526124149560928e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 745 -9.9422179162502289e-02</internalNodes>
          <leafValues>
            3.8648757338523865e-01 -4.2633142322301865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 746 5.8043174445629120e-02</internalNodes>
          <leafValues>
            -1.0678395628929138e-01 2.2789469361305237e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 747 -1.3608787208795547e-02</internalNodes>
          <leafValues>
            3.1419426202774048e-01 -5.4093003273010254e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 -7.7205583453178406e-02</internalNodes>
          <leafValues>
            -3.9450362324714661e-01 5.7387404143810272e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 749 -6.3187004998326302e-03</internalNodes>
          <leafValues>
            2.3021367192268372e-01 -1.1227253079414368e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 750 3.4753102809190750e-03</internalNodes>
          <leafValues>
            -8.8353849947452545e-02 1.9894085824489594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 751 -7.6195895671844482e-03</internalNodes>
          <leafValues>
            1.8847747147083282e-01 -9.5189675688743591e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 752 1.4158124104142189e-03</internalNodes>
          <leafValues>
            4.8133753240108490e-02 -4.9313068389892578e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 -2.8838324360549450e-03</internalNodes>
          <leafValues>
            2.9719719290733337e-01 -6.9874361157417297e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 754 6.4696166664361954e-03</internalNodes>
          <leafValues>
            4.9900028854608536e-02 -3.6902529001235962e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 3.5610492341220379e-03</internalNodes>
          <leafValues>
            -1.1516912281513214e-01 2.5793951749801636e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 756 5.7664167135953903e-02</internalNodes>
          <leafValues>
            -1.1179123818874359e-01 1.5512762963771820e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 757 -2.6073986664414406e-03</internalNodes>
          <leafValues>
            2.5314471125602722e-01 -7.0486254990100861e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 758 7.9406928271055222e-03</internalNodes>
          <leafValues>
            -8.5062094032764435e-02 2.0714308321475983e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 759 -5.2931094542145729e-03</internalNodes>
          <leafValues>
            2.3098389804363251e-01 -7.9089999198913574e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 760 -1.4062097296118736e-02</internalNodes>
          <leafValues>
            -4.6142315864562988e-01 4.1184492409229279e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 324 -3.0276081524789333e-03</internalNodes>
          <leafValues>
            -3.4117856621742249e-01 4.6019617468118668e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 761 -1.8774713389575481e-03</internalNodes>
          <leafValues>
            2.0386616885662079e-01 -9.0098820626735687e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 762 -9.7870022058486938e-02</internalNodes>
          <leafValues>
            1.2722659111022949e-01 -1.6412039101123810e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 763 1.0787486098706722e-03</internalNodes>
          <leafValues>
            -1.4251199364662170e-01 1.2037042528390884e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 764 1.3672247529029846e-01</internalNodes>
          <leafValues>
            2.6484860107302666e-02 -6.3254129886627197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 765 1.3550463132560253e-02</internalNodes>
          <leafValues>
            4.0348917245864868e-02 -3.8698241114616394e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 766 -1.3069240376353264e-03</internalNodes>
          <leafValues>
            1.3953481614589691e-01 -1.2467732280492783e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 767 9.6250921487808228e-03</internalNodes>
          <leafValues>
            -7.5214698910713196e-02 2.8377825021743774e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 768 4.9437517300248146e-03</internalNodes>
          <leafValues>
            -3.5803496837615967e-02 4.3256586790084839e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 769 -1.0032228380441666e-01</internalNodes>
          <leafValues>
            -4.5695233345031738e-01 3.6229908466339111e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 770 3.3788015134632587e-03</internalNodes>
          <leafValues>
            -1.1306231468915939e-01 1.5411046147346497e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 771 2.8050402179360390e-03</internalNodes>
          <leafValues>
            3.0258052051067352e-02 -5.3534239530563354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 772 -1.1323872022330761e-03</internalNodes>
          <leafValues>
            1.3443095982074738e-01 -1.5696950256824493e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 773 -1.0539507865905762e-01</internalNodes>
          <leafValues>
            -5.6581181287765503e-01 3.0092228204011917e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 774 4.4573679566383362e-02</internalNodes>
          <leafValues>
            4.1815176606178284e-02 -4.3316385149955750e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 775 -3.6246390081942081e-03</internalNodes>
          <leafValues>
            1.2147649377584457e-01 -1.2680637836456299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 776 5.2398242987692356e-03</internalNodes>
          <leafValues>
            4.2330998927354813e-02 -3.4856981039047241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 777 -8.8625848293304443e-03</internalNodes>
          <leafValues>
            1.9498768448829651e-01 -8.0170102417469025e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 778 4.8833796754479408e-03</internalNodes>
          <leafValues>
            -3.5356193780899048e-02 3.9170938730239868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 779 1.1758412234485149e-02</internalNodes>
          <leafValues>
            3.4625995904207230e-02 -5.1221239566802979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 780 -3.2675804104655981e-03</internalNodes>
          <leafValues>
            -3.3698624372482300e-01 4.1629966348409653e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 781 -1.2500114738941193e-02</internalNodes>
          <leafValues>
            2.5621244311332703e-01 -5.9808105230331421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 782 2.9117412865161896e-02</internalNodes>
          <leafValues>
            -1.5689051151275635e-01 1.2596327066421509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 783 3.1635928899049759e-02</internalNodes>
          <leafValues>
            -5.8724429458379745e-02 5.0087112188339233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 784 -4.9475185573101044e-02</internalNodes>
          <leafValues>
            -4.1630524396896362e-01 4.9534123390913010e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 785 4.5171163976192474e-02</internalNodes>
          <leafValues>
            3.1973250210285187e-02 -4.2366313934326172e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 786 3.0420040711760521e-03</internalNodes>
          <leafValues>
            -8.8866241276264191e-02 2.0323280990123749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 787 1.3020097976550460e-03</internalNodes>
          <leafValues>
            3.3451173454523087e-02 -5.2098304033279419e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 788 3.4180004149675369e-03</internalNodes>
          <leafValues>
            -7.5338371098041534e-02 2.3955056071281433e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 789 -2.8702817857265472e-02</internalNodes>
          <leafValues>
            1.6541080176830292e-01 -9.5313459634780884e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 790 5.1815882325172424e-02</internalNodes>
          <leafValues>
            3.3867094665765762e-02 -4.4067803025245667e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 791 -3.7884237244725227e-03</internalNodes>
          <leafValues>
            1.8449334800243378e-01 -8.1539042294025421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 792 -3.7136408500373363e-03</internalNodes>
          <leafValues>
            1.3395203649997711e-01 -1.0103181749582291e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 793 -1.1759674176573753e-02</internalNodes>
          <leafValues>
            -4.2697659134864807e-01 3.2799426466226578e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 794 -2.0686192438006401e-02</internalNodes>
          <leafValues>
            4.4256648421287537e-01 -3.1751595437526703e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 292 -1.7336126416921616e-02</internalNodes>
          <leafValues>
            2.3023933172225952e-01 -5.6583326309919357e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 795 -1.4520535245537758e-02</internalNodes>
          <leafValues>
            4.0030190348625183e-01 -5.0939548760652542e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 796 -8.0917193554341793e-04</internalNodes>
          <leafValues>
            1.5396997332572937e-01 -9.8216541111469269e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 797 -1.0841114446520805e-02</internalNodes>
          <leafValues>
            2.9518473148345947e-01 -4.7175895422697067e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 798 1.7056856304407120e-03</internalNodes>
          <leafValues>
            3.7308923900127411e-02 -4.2888164520263672e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 799 2.1762083633802831e-04</internalNodes>
          <leafValues>
            8.5553050041198730e-02 -1.9738475978374481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 800 -9.0427091345191002e-04</internalNodes>
          <leafValues>
            2.1877516806125641e-01 -6.6195614635944366e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 801 -2.0808805711567402e-03</internalNodes>
          <leafValues>
            1.3901662826538086e-01 -9.6785098314285278e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 802 -1.4031645841896534e-03</internalNodes>
          <leafValues>
            -2.6991236209869385e-01 6.5563619136810303e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 803 1.1150375008583069e-02</internalNodes>
          <leafValues>
            -5.3583320230245590e-02 2.5176545977592468e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 646 -3.1824745237827301e-03</internalNodes>
          <leafValues>
            1.9391316175460815e-01 -7.1083642542362213e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 804 -1.7316660284996033e-01</internalNodes>
          <leafValues>
            3.0392804741859436e-01 -5.1104728132486343e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 78 -2.2130780853331089e-03</internalNodes>
          <leafValues>
            1.8658682703971863e-01 -9.5990084111690521e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 805 1.1806692183017731e-01</internalNodes>
          <leafValues>
            -1.0225743800401688e-01 1.3301354646682739e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 806 -1.8731120973825455e-02</internalNodes>
          <leafValues>
            -4.2686000466346741e-01 3.5905212163925171e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 1.4300007605925202e-03</internalNodes>
          <leafValues>
            -5.7227794080972672e-02 2.5392228364944458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 808 -1.1928568128496408e-03</internalNodes>
          <leafValues>
            -3.8057005405426025e-01 3.6991026252508163e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 809 2.2011486813426018e-02</internalNodes>
          <leafValues>
            -3.4765306860208511e-02 4.1865664720535278e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 810 1.8460004357621074e-03</internalNodes>
          <leafValues>
            -7.1311339735984802e-02 1.9958460330963135e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 811 2.6507899165153503e-03</internalNodes>
          <leafValues>
            -6.2770433723926544e-02 2.7781224250793457e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 812 -7.1445396170020103e-03</internalNodes>
          <leafValues>
            4.6085593104362488e-01 -2.6151712983846664e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 1.4972630888223648e-03</internalNodes>
          <leafValues>
            6.2691681087017059e-02 -2.1570436656475067e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 814 -8.9324302971363068e-03</internalNodes>
          <leafValues>
            2.4035495519638062e-01 -5.5841121822595596e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 815 -1.4844983816146851e-02</internalNodes>
          <leafValues>
            1.0732401907444000e-01 -1.2055761367082596e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 816 5.1930263638496399e-02</internalNodes>
          <leafValues>
            3.1166430562734604e-02 -5.7775306701660156e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 817 -1.0111036244779825e-03</internalNodes>
          <leafValues>
            -2.9785448312759399e-01 5.1262862980365753e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 780 2.3873853497207165e-03</internalNodes>
          <leafValues>
            4.1746925562620163e-02 -3.3976551890373230e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 818 -2.5655513629317284e-02</internalNodes>
          <leafValues>
            -3.8315477967262268e-01 3.8456995040178299e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 819 6.7916996777057648e-03</internalNodes>
          <leafValues>
            -6.3340567052364349e-02 2.3017716407775879e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 820 -4.6341950073838234e-03</internalNodes>
          <leafValues>
            -2.4690735340118408e-01 5.8399084955453873e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 821 2.0545939914882183e-03</internalNodes>
          <leafValues>
            -4.3225198984146118e-02 3.3744522929191589e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 822 -9.8765902221202850e-03</internalNodes>
          <leafValues>
            2.1504931151866913e-01 -6.5485052764415741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 823 -4.9612008035182953e-02</internalNodes>
          <leafValues>
            1.0836105793714523e-01 -1.4274884760379791e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 824 -2.7392338961362839e-03</internalNodes>
          <leafValues>
            4.0708813071250916e-01 -3.3828791230916977e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 825 -5.2779860794544220e-02</internalNodes>
          <leafValues>
            -5.2594560384750366e-01 2.6147950440645218e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 516 2.5474808644503355e-03</internalNodes>
          <leafValues>
            3.7019129842519760e-02 -3.4030482172966003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 826 -5.3850915282964706e-03</internalNodes>
          <leafValues>
            2.1820291876792908e-01 -6.2895946204662323e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 827 7.0176874287426472e-03</internalNodes>
          <leafValues>
            -5.7509094476699829e-02 2.5773161649703979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 828 2.6093353517353535e-03</internalNodes>
          <leafValues>
            -6.4169712364673615e-02 2.0215605199337006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 829 1.4747286215424538e-02</internalNodes>
          <leafValues>
            3.0511640012264252e-02 -4.2957100272178650e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 830 3.8408637046813965e-02</internalNodes>
          <leafValues>
            -2.8627421706914902e-02 4.9255794286727905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 831 2.3128503561019897e-01</internalNodes>
          <leafValues>
            2.6794102042913437e-02 -8.5469055175781250e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 832 5.4465658962726593e-02</internalNodes>
          <leafValues>
            1.9160702824592590e-02 -5.3659313917160034e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 833 1.3324009487405419e-03</internalNodes>
          <leafValues>
            -8.2736581563949585e-02 1.6170957684516907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 813 -2.6136110536754131e-03</internalNodes>
          <leafValues>
            -3.1969192624092102e-01 4.6684946864843369e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 4.5524542219936848e-03</internalNodes>
          <leafValues>
            -7.0177316665649414e-02 2.0150536298751831e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 834 -1.5262766974046826e-03</internalNodes>
          <leafValues>
            1.8463940918445587e-01 -8.3176635205745697e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 835 -4.8284240067005157e-02</internalNodes>
          <leafValues>
            -7.3085808753967285e-01 2.2740937769412994e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 836 -1.4901274815201759e-02</internalNodes>
          <leafValues>
            3.7962406873703003e-01 -4.9521397799253464e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 837 -2.1127471700310707e-03</internalNodes>
          <leafValues>
            1.7679548263549805e-01 -8.0016262829303741e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 838 -1.4782093930989504e-03</internalNodes>
          <leafValues>
            -3.2694545388221741e-01 4.4190477579832077e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 839 1.0120253264904022e-01</internalNodes>
          <leafValues>
            3.3762339502573013e-02 -3.8887360692024231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 840 -3.3736512705218047e-05</internalNodes>
          <leafValues>
            -1.7680777609348297e-01 8.5369884967803955e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 841 -4.3627503328025341e-03</internalNodes>
          <leafValues>
            1.8477544188499451e-01 -7.3692895472049713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 842 1.5043077990412712e-02</internalNodes>
          <leafValues>
            -7.9936452209949493e-02 2.1974556148052216e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 615 5.4287016391754150e-03</internalNodes>
          <leafValues>
            4.8385549336671829e-02 -4.1620266437530518e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 843 9.5392704010009766e-02</internalNodes>
          <leafValues>
            -6.7855887115001678e-02 2.6644784212112427e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 844 -5.4688379168510437e-02</internalNodes>
          <leafValues>
            -4.5406576991081238e-01 3.3891618251800537e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 845 -2.6757586747407913e-02</internalNodes>
          <leafValues>
            1.4056254923343658e-01 -1.1025670170783997e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 -3.3904016017913818e-03</internalNodes>
          <leafValues>
            2.6860326528549194e-01 -6.0457289218902588e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 847 -1.7675330862402916e-02</internalNodes>
          <leafValues>
            2.4799185991287231e-01 -6.1227779835462570e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 848 1.9317205250263214e-01</internalNodes>
          <leafValues>
            -1.2869803607463837e-01 1.3443581759929657e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 849 1.6466194391250610e-01</internalNodes>
          <leafValues>
            -6.4041838049888611e-02 2.6796779036521912e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 850 -3.9455905556678772e-02</internalNodes>
          <leafValues>
            -3.6110207438468933e-01 4.4105350971221924e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 851 9.5524080097675323e-03</internalNodes>
          <leafValues>
            -4.4029746204614639e-02 3.3612257242202759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 852 -9.9069178104400635e-03</internalNodes>
          <leafValues>
            1.8761982023715973e-01 -7.5528912246227264e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 367 1.2689398135989904e-03</internalNodes>
          <leafValues>
            -7.0908837020397186e-02 2.0252758264541626e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 853 1.9845236092805862e-03</internalNodes>
          <leafValues>
            4.9794245511293411e-02 -2.9589977860450745e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 854 -3.5143312998116016e-03</internalNodes>
          <leafValues>
            1.7198184132575989e-01 -7.5321406126022339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 855 -5.6705758906900883e-03</internalNodes>
          <leafValues>
            -3.1027054786682129e-01 4.5384667813777924e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 856 2.1180178970098495e-02</internalNodes>
          <leafValues>
            -5.1012232899665833e-02 2.6399338245391846e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 857 1.8112692050635815e-03</internalNodes>
          <leafValues>
            -6.3021279871463776e-02 1.9508260488510132e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 858 -4.4522210955619812e-03</internalNodes>
          <leafValues>
            -4.5552116632461548e-01 3.3055342733860016e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 859 1.1047382140532136e-03</internalNodes>
          <leafValues>
            4.4012125581502914e-02 -3.4884735941886902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 1.2430239003151655e-03</internalNodes>
          <leafValues>
            -6.6140346229076385e-02 2.4106431007385254e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 861 2.8095486760139465e-01</internalNodes>
          <leafValues>
            2.6376692578196526e-02 -5.5961215496063232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 862 2.6449676603078842e-02</internalNodes>
          <leafValues>
            3.0492771416902542e-02 -4.2533406615257263e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 863 -6.7016407847404480e-02</internalNodes>
          <leafValues>
            -5.3381061553955078e-01 2.3479443043470383e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 864 6.9934944622218609e-04</internalNodes>
          <leafValues>
            -8.2077987492084503e-02 1.6417528688907623e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 865 1.0722527280449867e-02</internalNodes>
          <leafValues>
            -3.3720552921295166e-02 3.9038091897964478e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 866 -2.0188367925584316e-03</internalNodes>
          <leafValues>
            1.5952306985855103e-01 -8.3446197211742401e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 867 -1.0264354944229126e-01</internalNodes>
          <leafValues>
            -6.2018817663192749e-01 1.8316639587283134e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 868 4.9076033756136894e-03</internalNodes>
          <leafValues>
            -8.2958281040191650e-02 1.5582622587680817e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 10 -->
    <_>
      <maxWeakCount>207</maxWeakCount>
      <stageThreshold>-8.1671601533889771e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 197 -1.4841595664620399e-02</internalNodes>
          <leafValues>
            7.3937213420867920e-01 4.3287423253059387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 869 -6.0283154249191284e-02</internalNodes>
          <leafValues>
            3.2357943058013916e-01 -1.3096264004707336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 2 1.6981281340122223e-02</internalNodes>
          <leafValues>
            -1.9044813513755798e-01 1.9868648052215576e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 419 4.7868532128632069e-03</internalNodes>
          <leafValues>
            -1.4954197406768799e-01 2.2118808329105377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 870 1.4929109811782837e-01</internalNodes>
          <leafValues>
            -1.2057726830244064e-01 5.5385494232177734e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 871 -4.3341755867004395e-02</internalNodes>
          <leafValues>
            2.4845026433467865e-01 -1.1355902254581451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 872 2.0463792607188225e-03</internalNodes>
          <leafValues>
            -2.3559758067131042e-01 1.3614563643932343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 873 1.1393494205549359e-03</internalNodes>
          <leafValues>
            6.0220401734113693e-02 -4.6160703897476196e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 874 -1.9068287219852209e-03</internalNodes>
          <leafValues>
            -4.1192612051963806e-01 6.8765148520469666e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 875 2.5417273864150047e-03</internalNodes>
          <leafValues>
            -7.9229675233364105e-02 2.9950475692749023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 310 -4.0684178471565247e-02</internalNodes>
          <leafValues>
            4.8404020071029663e-01 -4.7481767833232880e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 876 -8.6562812328338623e-02</internalNodes>
          <leafValues>
            -4.0377780795097351e-01 5.3143661469221115e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 877 1.0983664542436600e-01</internalNodes>
          <leafValues>
            4.0717553347349167e-02 -6.4963197708129883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 477 -5.6966086849570274e-03</internalNodes>
          <leafValues>
            2.2875528037548065e-01 -1.0288606584072113e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 428 -2.4235066957771778e-03</internalNodes>
          <leafValues>
            -3.7188264727592468e-01 6.3501335680484772e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 878 3.1733028590679169e-03</internalNodes>
          <leafValues>
            6.7224346101284027e-02 -3.6353811621665955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 879 5.7544078677892685e-02</internalNodes>
          <leafValues>
            4.5719332993030548e-02 -4.4802495837211609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 880 -6.3259959220886230e-02</internalNodes>
          <leafValues>
            4.3855327367782593e-01 -4.4219203293323517e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 881 2.6345936581492424e-02</internalNodes>
          <leafValues>
            -7.5920172035694122e-02 3.4203904867172241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 882 -4.2018014937639236e-03</internalNodes>
          <leafValues>
            2.5599646568298340e-01 -9.9257729947566986e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 883 -1.5755200292915106e-03</internalNodes>
          <leafValues>
            -4.6824434399604797e-01 4.8003628849983215e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 211 5.8394577354192734e-03</internalNodes>
          <leafValues>
            -6.6004686057567596e-02 3.3556741476058960e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 884 2.7065534144639969e-02</internalNodes>
          <leafValues>
            5.0935342907905579e-02 -4.7486364841461182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 137 4.5850453898310661e-03</internalNodes>
          <leafValues>
            -1.0420957207679749e-01 2.3138435184955597e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 885 -3.5679884254932404e-02</internalNodes>
          <leafValues>
            -4.4875690340995789e-01 4.2479295283555984e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 886 1.8456952646374702e-02</internalNodes>
          <leafValues>
            5.2611257880926132e-02 -3.5861676931381226e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 2.9208883643150330e-03</internalNodes>
          <leafValues>
            -9.6355237066745758e-02 1.9325174391269684e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 888 2.7671027928590775e-03</internalNodes>
          <leafValues>
            -9.3400709331035614e-02 2.1739640831947327e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 889 8.3254706114530563e-03</internalNodes>
          <leafValues>
            6.6693499684333801e-02 -2.7725496888160706e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 890 -1.4231808017939329e-03</internalNodes>
          <leafValues>
            -3.5657495260238647e-01 4.7094631940126419e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 891 -6.6942172124981880e-03</internalNodes>
          <leafValues>
            1.8803168833255768e-01 -8.5116714239120483e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 892 -3.6895293742418289e-03</internalNodes>
          <leafValues>
            2.0902447402477264e-01 -7.2021208703517914e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 893 -8.8497921824455261e-03</internalNodes>
          <leafValues>
            1.8395806849002838e-01 -9.2870578169822693e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 894 -1.6302910808008164e-04</internalNodes>
          <leafValues>
            1.5349836647510529e-01 -1.0255710035562515e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 895 1.2093139812350273e-02</internalNodes>
          <leafValues>
            -1.1505384743213654e-01 1.7638269066810608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 896 -3.6465590819716454e-03</internalNodes>
          <leafValues>
            2.1431735157966614e-01 -7.3114253580570221e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 897 1.1737354099750519e-02</internalNodes>
          <leafValues>
            -7.4089571833610535e-02 2.1104256808757782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 898 -9.0221697464585304e-03</internalNodes>
          <leafValues>
            2.7787905931472778e-01 -5.8086391538381577e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 899 4.6204766258597374e-03</internalNodes>
          <leafValues>
            -7.0819191634654999e-02 2.4312174320220947e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 900 -2.9453432187438011e-02</internalNodes>
          <leafValues>
            -4.0964919328689575e-01 4.6199571341276169e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 901 -2.6155825704336166e-02</internalNodes>
          <leafValues>
            1.8993958830833435e-01 -9.9865421652793884e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 83 -3.1995372846722603e-03</internalNodes>
          <leafValues>
            1.7585772275924683e-01 -8.5268311202526093e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 902 2.6781139895319939e-03</internalNodes>
          <leafValues>
            4.9190249294042587e-02 -3.3057630062103271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 903 3.6303557455539703e-02</internalNodes>
          <leafValues>
            3.0131595209240913e-02 -4.9103718996047974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 904 -1.1075810762122273e-03</internalNodes>
          <leafValues>
            1.0237137228250504e-01 -1.3976320624351501e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 905 -1.6895806789398193e-01</internalNodes>
          <leafValues>
            -7.3795115947723389e-01 2.4318933486938477e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 906 2.2935559973120689e-03</internalNodes>
          <leafValues>
            2.8937472030520439e-02 -4.8626133799552917e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 907 1.1468691751360893e-02</internalNodes>
          <leafValues>
            -4.9012530595064163e-02 2.9596927762031555e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 908 7.2596024256199598e-04</internalNodes>
          <leafValues>
            -7.1135774254798889e-02 1.9042558968067169e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 465 1.6685027629137039e-02</internalNodes>
          <leafValues>
            -6.0021255165338516e-02 2.6435911655426025e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 909 -2.2630202583968639e-03</internalNodes>
          <leafValues>
            -3.1384089589118958e-01 4.6660728752613068e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 910 2.3143843282014132e-03</internalNodes>
          <leafValues>
            -6.9604650139808655e-02 2.1586951613426208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 911 1.6870561521500349e-03</internalNodes>
          <leafValues>
            -4.8758354038000107e-02 2.7547368407249451e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 2.8327766340225935e-03</internalNodes>
          <leafValues>
            3.4039609134197235e-02 -4.2826414108276367e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 912 -8.9831933379173279e-02</internalNodes>
          <leafValues>
            -4.4085860252380371e-01 2.9340947046875954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 913 -6.3697239384055138e-03</internalNodes>
          <leafValues>
            1.8715898692607880e-01 -6.9959737360477448e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 914 -6.6449895501136780e-02</internalNodes>
          <leafValues>
            -4.1575884819030762e-01 3.3892765641212463e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 915 -8.3987377583980560e-03</internalNodes>
          <leafValues>
            1.6395016014575958e-01 -7.5874872505664825e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 916 2.2347029298543930e-02</internalNodes>
          <leafValues>
            -4.1090212762355804e-02 3.5760238766670227e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 917 -3.2719988375902176e-03</internalNodes>
          <leafValues>
            1.1938043683767319e-01 -1.1149624735116959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 918 2.4484456516802311e-03</internalNodes>
          <leafValues>
            -1.4529535174369812e-01 1.3702994585037231e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 753 2.3595532402396202e-03</internalNodes>
          <leafValues>
            -7.6203808188438416e-02 2.2946840524673462e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 2.5829011574387550e-03</internalNodes>
          <leafValues>
            4.6745877712965012e-02 -3.7801203131675720e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 920 -1.1187848635017872e-02</internalNodes>
          <leafValues>
            2.0143361389636993e-01 -7.8687593340873718e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 921 5.4048664867877960e-02</internalNodes>
          <leafValues>
            3.1301844865083694e-02 -4.3113809823989868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 922 1.1627732217311859e-01</internalNodes>
          <leafValues>
            2.1954622119665146e-02 -6.2985205650329590e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 923 -2.0326413214206696e-03</internalNodes>
          <leafValues>
            -3.4748560190200806e-01 3.8949005305767059e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 924 3.6163206677883863e-03</internalNodes>
          <leafValues>
            -5.1909197121858597e-02 2.9050180315971375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 925 6.0317516326904297e-03</internalNodes>
          <leafValues>
            -2.8357597067952156e-02 4.1158768534660339e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 926 -8.3262920379638672e-03</internalNodes>
          <leafValues>
            3.9219236373901367e-01 -3.2445471733808517e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 -1.0564292315393686e-03</internalNodes>
          <leafValues>
            -4.1026872396469116e-01 3.4372419118881226e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 8.6222942918539047e-03</internalNodes>
          <leafValues>
            -5.7062890380620956e-02 3.4341442584991455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 928 -6.3695181161165237e-03</internalNodes>
          <leafValues>
            2.3593129217624664e-01 -6.2645412981510162e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 929 -1.1087993159890175e-02</internalNodes>
          <leafValues>
            -3.2291710376739502e-01 4.4622242450714111e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 930 2.9039620421826839e-03</internalNodes>
          <leafValues>
            -1.3335470855236053e-01 1.0451555252075195e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 931 8.3975763991475105e-03</internalNodes>
          <leafValues>
            -9.5169045031070709e-02 1.8886108696460724e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 932 3.0661009252071381e-02</internalNodes>
          <leafValues>
            -7.3487780988216400e-02 2.0586299896240234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 933 -4.2720315977931023e-03</internalNodes>
          <leafValues>
            2.3804430663585663e-01 -6.6747948527336121e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 934 1.7357349395751953e-01</internalNodes>
          <leafValues>
            -8.7760806083679199e-02 1.8051981925964355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 95 1.9653046503663063e-02</internalNodes>
          <leafValues>
            -5.8473132550716400e-02 2.5155922770500183e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 935 -2.6680831797420979e-03</internalNodes>
          <leafValues>
            2.8936040401458740e-01 -5.3367543965578079e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 936 1.7241220921278000e-03</internalNodes>
          <leafValues>
            -6.0035083442926407e-02 2.9806572198867798e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 937 1.0087658884003758e-03</internalNodes>
          <leafValues>
            4.5233558863401413e-02 -3.5723361372947693e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 938 5.2904048934578896e-03</internalNodes>
          <leafValues>
            -7.5366444885730743e-02 1.9071786105632782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 246 -1.1305438354611397e-02</internalNodes>
          <leafValues>
            1.7990402877330780e-01 -7.4596032500267029e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 939 -4.9286436289548874e-02</internalNodes>
          <leafValues>
            1.4004395902156830e-01 -9.3281872570514679e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 940 1.6420040279626846e-02</internalNodes>
          <leafValues>
            -6.0094084590673447e-02 2.1043790876865387e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 941 8.0405268818140030e-03</internalNodes>
          <leafValues>
            -5.0824299454689026e-02 3.0942454934120178e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 942 -8.5149845108389854e-03</internalNodes>
          <leafValues>
            -2.6727953553199768e-01 4.7146573662757874e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 943 3.7729341536760330e-02</internalNodes>
          <leafValues>
            -4.8605214804410934e-02 3.0613994598388672e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 -3.3995524048805237e-02</internalNodes>
          <leafValues>
            3.3140555024147034e-01 -4.6248227357864380e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 945 -2.1162657067179680e-03</internalNodes>
          <leafValues>
            1.1586636304855347e-01 -1.3080875575542450e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 946 -3.4096967428922653e-03</internalNodes>
          <leafValues>
            2.8871095180511475e-01 -5.3311441093683243e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 947 -1.5215175226330757e-02</internalNodes>
          <leafValues>
            -5.1984637975692749e-01 2.8232535347342491e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 948 6.8818237632513046e-03</internalNodes>
          <leafValues>
            3.8893327116966248e-02 -3.1669461727142334e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 949 1.1968697421252728e-02</internalNodes>
          <leafValues>
            -9.6082285046577454e-02 1.3294699788093567e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 950 -3.4184716641902924e-03</internalNodes>
          <leafValues>
            9.4128437340259552e-02 -1.1555033177137375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 951 -8.5929948836565018e-03</internalNodes>
          <leafValues>
            -3.5608324408531189e-01 3.5032801330089569e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 952 -1.5571427065879107e-03</internalNodes>
          <leafValues>
            1.3204836845397949e-01 -9.1723531484603882e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 953 1.3488379120826721e-01</internalNodes>
          <leafValues>
            3.7890568375587463e-02 -3.4279420971870422e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 927 1.0903317015618086e-03</internalNodes>
          <leafValues>
            4.0718305855989456e-02 -3.1187185645103455e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 954 5.0196731463074684e-03</internalNodes>
          <leafValues>
            -6.4788870513439178e-02 2.1604049205780029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 955 -6.6093467175960541e-02</internalNodes>
          <leafValues>
            -5.6209659576416016e-01 3.1844805926084518e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 956 2.6846770197153091e-03</internalNodes>
          <leafValues>
            -8.5365675389766693e-02 1.5388008952140808e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 957 -8.5622724145650864e-03</internalNodes>
          <leafValues>
            1.5147715806961060e-01 -8.1127695739269257e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 958 3.7328228354454041e-03</internalNodes>
          <leafValues>
            2.7377575635910034e-02 -6.2546151876449585e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 959 5.6682014837861061e-03</internalNodes>
          <leafValues>
            -7.5413510203361511e-02 1.5910801291465759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 960 -1.9002823159098625e-02</internalNodes>
          <leafValues>
            4.1949027776718140e-01 -4.4689007103443146e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 961 1.1525204405188560e-02</internalNodes>
          <leafValues>
            -3.3336475491523743e-02 3.7345108389854431e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 962 8.1900861114263535e-03</internalNodes>
          <leafValues>
            2.6955451816320419e-02 -4.6218577027320862e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 963 -2.9602028429508209e-02</internalNodes>
          <leafValues>
            -3.8903921842575073e-01 3.8936235010623932e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 964 4.5604296028614044e-02</internalNodes>
          <leafValues>
            2.8687873855233192e-02 -4.6367916464805603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 965 -1.1205621063709259e-02</internalNodes>
          <leafValues>
            2.1692767739295959e-01 -7.1288175880908966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 966 -2.6809615083038807e-03</internalNodes>
          <leafValues>
            1.8986266851425171e-01 -8.5901036858558655e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 967 1.0741792619228363e-02</internalNodes>
          <leafValues>
            -5.1450327038764954e-02 2.2761137783527374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 968 2.0069029182195663e-02</internalNodes>
          <leafValues>
            2.8818005695939064e-02 -4.9846059083938599e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 969 -4.1238356381654739e-02</internalNodes>
          <leafValues>
            -2.7488771080970764e-01 4.5736238360404968e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 970 -4.3156377971172333e-02</internalNodes>
          <leafValues>
            -3.6422225832939148e-01 3.6089140921831131e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 971 -1.6726690810173750e-03</internalNodes>
          <leafValues>
            -4.8111882805824280e-01 2.8909802436828613e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 972 2.5598581880331039e-02</internalNodes>
          <leafValues>
            2.5155387818813324e-02 -4.5670813322067261e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 973 -5.2396841347217560e-03</internalNodes>
          <leafValues>
            1.9561888277530670e-01 -6.4108178019523621e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 974 -1.3152686879038811e-03</internalNodes>
          <leafValues>
            -3.0532121658325195e-01 3.9667814970016479e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 975 4.7406600788235664e-03</internalNodes>
          <leafValues>
            -8.2208290696144104e-02 1.5450431406497955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 976 2.3979913443326950e-02</internalNodes>
          <leafValues>
            4.1151609271764755e-02 -2.9620549082756042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 977 -1.0441296547651291e-01</internalNodes>
          <leafValues>
            2.9229679703712463e-01 -4.6320788562297821e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 978 2.6571873575448990e-02</internalNodes>
          <leafValues>
            5.5304586887359619e-02 -3.0601283907890320e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 979 2.0779322832822800e-02</internalNodes>
          <leafValues>
            -1.4355091750621796e-01 1.1822207272052765e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 980 4.1208505630493164e-02</internalNodes>
          <leafValues>
            -4.6690043061971664e-02 3.8549974560737610e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 981 5.0060935318470001e-03</internalNodes>
          <leafValues>
            -5.8311533182859421e-02 2.1407400071620941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 982 -9.5690526068210602e-03</internalNodes>
          <leafValues>
            -3.3953022956848145e-01 3.2921321690082550e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 983 -3.0678808689117432e-02</internalNodes>
          <leafValues>
            2.0230209827423096e-01 -8.0378711223602295e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 461 -3.3111989032477140e-03</internalNodes>
          <leafValues>
            -2.9634568095207214e-01 4.3508626520633698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 984 1.4482833445072174e-02</internalNodes>
          <leafValues>
            2.8049252927303314e-02 -4.2091554403305054e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 985 -4.9751810729503632e-03</internalNodes>
          <leafValues>
            2.8711947798728943e-01 -4.4601067900657654e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 986 -1.1165135074406862e-03</internalNodes>
          <leafValues>
            -2.2136723995208740e-01 5.7316470891237259e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 987 -6.2020565383136272e-04</internalNodes>
          <leafValues>
            1.7665021121501923e-01 -7.5951732695102692e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 988 3.8978718221187592e-03</internalNodes>
          <leafValues>
            -7.6542347669601440e-02 1.6054481267929077e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 989 2.5373071432113647e-02</internalNodes>
          <leafValues>
            4.5803748071193695e-02 -3.4439241886138916e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 990 -1.3158259913325310e-02</internalNodes>
          <leafValues>
            -4.7304520010948181e-01 2.5011556223034859e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 991 9.4091682694852352e-04</internalNodes>
          <leafValues>
            -9.5840483903884888e-02 1.4499543607234955e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 992 9.5148477703332901e-03</internalNodes>
          <leafValues>
            -6.6550113260746002e-02 2.7783173322677612e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 91 -7.7325105667114258e-03</internalNodes>
          <leafValues>
            1.6396820545196533e-01 -8.9069046080112457e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 993 -5.2146993577480316e-02</internalNodes>
          <leafValues>
            -8.0445975065231323e-01 1.5526549890637398e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 994 -5.9463218785822392e-03</internalNodes>
          <leafValues>
            4.5362728834152222e-01 -3.8988579064607620e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 995 -1.3223750283941627e-03</internalNodes>
          <leafValues>
            1.6594889760017395e-01 -7.8418642282485962e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 996 -6.0087786987423897e-03</internalNodes>
          <leafValues>
            1.0467673838138580e-01 -1.1380504816770554e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 997 -1.2277185451239347e-03</internalNodes>
          <leafValues>
            -3.7401887774467468e-01 3.4586519002914429e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 998 3.9190359413623810e-02</internalNodes>
          <leafValues>
            -3.9891701191663742e-02 3.4705916047096252e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 999 2.9362735804170370e-03</internalNodes>
          <leafValues>
            -1.3525088131427765e-01 1.1713553965091705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1000 -2.7617646381258965e-02</internalNodes>
          <leafValues>
            1.3759079575538635e-01 -1.2435035407543182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1001 3.5374048165977001e-03</internalNodes>
          <leafValues>
            -8.8773496448993683e-02 1.7353354394435883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1002 -1.6689013689756393e-02</internalNodes>
          <leafValues>
            2.4384249746799469e-01 -6.0226593166589737e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1003 7.8495836351066828e-04</internalNodes>
          <leafValues>
            -9.1615781188011169e-02 1.4292667806148529e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1004 1.2679126812145114e-03</internalNodes>
          <leafValues>
            -8.0621317028999329e-02 1.5642960369586945e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1005 3.3504098653793335e-02</internalNodes>
          <leafValues>
            1.9774695858359337e-02 -6.3569504022598267e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1006 -3.3471638744231313e-05</internalNodes>
          <leafValues>
            -1.2926925718784332e-01 8.6042322218418121e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 944 -1.4811938628554344e-02</internalNodes>
          <leafValues>
            1.8174666166305542e-01 -7.0547260344028473e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1007 1.7502717673778534e-03</internalNodes>
          <leafValues>
            -7.3273472487926483e-02 1.7649638652801514e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1008 1.1495158076286316e-02</internalNodes>
          <leafValues>
            -6.6449403762817383e-02 1.8813964724540710e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1009 -1.0844210162758827e-02</internalNodes>
          <leafValues>
            -3.4098735451698303e-01 4.2041447013616562e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1010 -2.0062876865267754e-03</internalNodes>
          <leafValues>
            -4.0035966038703918e-01 2.6597172021865845e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 -2.0993046928197145e-03</internalNodes>
          <leafValues>
            1.7047104239463806e-01 -6.9459028542041779e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 62 3.7846423219889402e-03</internalNodes>
          <leafValues>
            -6.8154141306877136e-02 2.1916660666465759e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1011 -9.6219277475029230e-04</internalNodes>
          <leafValues>
            -2.8585100173950195e-01 4.6651527285575867e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1012 3.2074211630970240e-03</internalNodes>
          <leafValues>
            -7.8691042959690094e-02 1.6030953824520111e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1013 3.7553630769252777e-02</internalNodes>
          <leafValues>
            -2.8571821749210358e-02 4.7841331362724304e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1014 -3.4830011427402496e-02</internalNodes>
          <leafValues>
            -5.8008450269699097e-01 2.5511633604764938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1015 8.8416906073689461e-03</internalNodes>
          <leafValues>
            -7.2530075907707214e-02 2.0695042610168457e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1016 -1.3505328446626663e-02</internalNodes>
          <leafValues>
            -3.9487588405609131e-01 3.0626768246293068e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1017 3.5438672639429569e-03</internalNodes>
          <leafValues>
            -7.1645088493824005e-02 1.5374718606472015e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1018 -1.1443426832556725e-02</internalNodes>
          <leafValues>
            2.7565452456474304e-01 -5.5360745638608932e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1019 1.2154821306467056e-03</internalNodes>
          <leafValues>
            -5.9922069311141968e-02 2.0363768935203552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1020 -1.7063204199075699e-02</internalNodes>
          <leafValues>
            -5.1036596298217773e-01 2.3687150329351425e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1021 -2.5559598580002785e-03</internalNodes>
          <leafValues>
            -3.1706154346466064e-01 3.8829732686281204e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1018 4.5738238841295242e-03</internalNodes>
          <leafValues>
            -7.5279735028743744e-02 1.6910496354103088e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1022 2.3840316571295261e-03</internalNodes>
          <leafValues>
            5.4204765707254410e-02 -2.5642779469490051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1023 -1.7881203442811966e-02</internalNodes>
          <leafValues>
            -4.2783144116401672e-01 2.9339583590626717e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1024 7.1873351931571960e-02</internalNodes>
          <leafValues>
            2.8636785224080086e-02 -4.1398954391479492e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1025 -2.4197712540626526e-02</internalNodes>
          <leafValues>
            8.2311287522315979e-02 -1.6633960604667664e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1026 7.7608176507055759e-03</internalNodes>
          <leafValues>
            2.3051155731081963e-02 -5.5572551488876343e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1027 -2.7521839365363121e-03</internalNodes>
          <leafValues>
            2.4930335581302643e-01 -5.6222777813673019e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1028 -7.7144145965576172e-02</internalNodes>
          <leafValues>
            3.2523241639137268e-01 -3.3777918666601181e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1029 6.7914649844169617e-03</internalNodes>
          <leafValues>
            -7.5256936252117157e-02 1.9282601773738861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1030 -9.4305932521820068e-02</internalNodes>
          <leafValues>
            -5.7968425750732422e-01 2.4531073868274689e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1031 -4.9470565281808376e-03</internalNodes>
          <leafValues>
            -4.8859104514122009e-01 2.1885270252823830e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1032 -1.8279938027262688e-02</internalNodes>
          <leafValues>
            2.9204675555229187e-01 -4.1866861283779144e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1033 1.5965298516675830e-03</internalNodes>
          <leafValues>
            6.9888226687908173e-02 -2.1041123569011688e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1034 2.5667749345302582e-02</internalNodes>
          <leafValues>
            -5.4966237396001816e-02 2.3951838910579681e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1035 -3.5188607871532440e-03</internalNodes>
          <leafValues>
            2.7272829413414001e-01 -4.5925825834274292e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1036 1.4325600862503052e-01</internalNodes>
          <leafValues>
            2.0960329100489616e-02 -5.7081121206283569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1037 -3.3713087439537048e-02</internalNodes>
          <leafValues>
            -3.5037693381309509e-01 3.3182516694068909e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1038 -1.5962146222591400e-02</internalNodes>
          <leafValues>
            4.3740436434745789e-01 -2.9249062761664391e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1039 2.7863359078764915e-02</internalNodes>
          <leafValues>
            -4.1476029902696609e-02 2.8098294138908386e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1040 3.2062977552413940e-03</internalNodes>
          <leafValues>
            -8.2416072487831116e-02 1.9643947482109070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1041 1.0938119143247604e-02</internalNodes>
          <leafValues>
            -1.7569093406200409e-01 8.2186266779899597e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1042 -5.9430282562971115e-03</internalNodes>
          <leafValues>
            2.0389156043529510e-01 -8.4231473505496979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1043 5.0752451643347740e-03</internalNodes>
          <leafValues>
            4.3216139078140259e-02 -2.8041735291481018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1044 8.4499549120664597e-04</internalNodes>
          <leafValues>
            -6.2126580625772476e-02 1.8776467442512512e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1045 1.3886047527194023e-03</internalNodes>
          <leafValues>
            -9.1595180332660675e-02 1.5204080939292908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1046 -1.2492260430008173e-03</internalNodes>
          <leafValues>
            1.2123946845531464e-01 -1.0392627865076065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1047 1.4018745161592960e-02</internalNodes>
          <leafValues>
            3.2539781183004379e-02 -3.9213573932647705e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 537 -4.1466848924756050e-03</internalNodes>
          <leafValues>
            2.4597084522247314e-01 -5.2027180790901184e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1048 8.1605082377791405e-03</internalNodes>
          <leafValues>
            -5.2900101989507675e-02 2.2805975377559662e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1049 3.8497328758239746e-02</internalNodes>
          <leafValues>
            3.0969170853495598e-02 -4.8684400320053101e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1050 -1.3493183068931103e-03</internalNodes>
          <leafValues>
            -3.8954210281372070e-01 3.7923272699117661e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1051 -1.5254877507686615e-02</internalNodes>
          <leafValues>
            1.1639426648616791e-01 -1.3275383412837982e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1052 6.1462733894586563e-02</internalNodes>
          <leafValues>
            -3.6303646862506866e-02 4.5535483956336975e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 11 -->
    <_>
      <maxWeakCount>238</maxWeakCount>
      <stageThreshold>-8.1049317121505737e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1053 -2.3952264338731766e-02</internalNodes>
          <leafValues>
            6.6085702180862427e-01 2.8997135162353516e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1054 -5.4644379764795303e-02</internalNodes>
          <leafValues>
            3.8449800014495850e-01 -4.1171424090862274e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 712 -1.4295335859060287e-02</internalNodes>
          <leafValues>
            2.8712350130081177e-01 -1.1534674465656281e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1055 -1.6829133033752441e-02</internalNodes>
          <leafValues>
            3.6352157592773438e-01 -1.1137373000383377e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1056 -3.3383048139512539e-03</internalNodes>
          <leafValues>
            6.4140774309635162e-02 -3.7193956971168518e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1057 3.5948748700320721e-03</internalNodes>
          <leafValues>
            5.6040301918983459e-02 -4.7073709964752197e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1058 7.0294998586177826e-03</internalNodes>
          <leafValues>
            5.9878028929233551e-02 -5.0749272108078003e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1059 -1.3035115599632263e-01</internalNodes>
          <leafValues>
            3.0893641710281372e-01 -8.3393424749374390e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1060 -2.0760305225849152e-02</internalNodes>
          <leafValues>
            4.1448196768760681e-01 -6.0813914984464645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1061 3.2189693301916122e-03</internalNodes>
          <leafValues>
            -8.7296582758426666e-02 2.8914785385131836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1058 -4.2700367048382759e-03</internalNodes>
          <leafValues>
            -3.2211336493492126e-01 6.8848624825477600e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1062 1.8799924850463867e-01</internalNodes>
          <leafValues>
            -7.8516386449337006e-02 2.7697473764419556e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1063 7.3447027243673801e-03</internalNodes>
          <leafValues>
            -7.2348684072494507e-02 3.1001070141792297e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1064 3.0506509356200695e-03</internalNodes>
          <leafValues>
            -7.4432373046875000e-02 3.4275048971176147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1065 1.9025720655918121e-02</internalNodes>
          <leafValues>
            -1.0622727125883102e-01 2.1458229422569275e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1066 -7.5844461098313332e-03</internalNodes>
          <leafValues>
            -3.4072697162628174e-01 6.2350094318389893e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1067 1.1299677193164825e-02</internalNodes>
          <leafValues>
            -1.1701953411102295e-01 1.6045144200325012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 887 4.0819421410560608e-03</internalNodes>
          <leafValues>
            -8.9747011661529541e-02 2.2687190771102905e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1068 9.6390441060066223e-02</internalNodes>
          <leafValues>
            3.2911866903305054e-02 -5.9608596563339233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1069 -2.8941067866981030e-03</internalNodes>
          <leafValues>
            2.1972632408142090e-01 -9.3050763010978699e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1070 -2.9460657387971878e-02</internalNodes>
          <leafValues>
            1.2148054689168930e-01 -1.5873184800148010e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 -2.1271184086799622e-02</internalNodes>
          <leafValues>
            3.3330452442169189e-01 -5.0464246422052383e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1071 2.8775935061275959e-03</internalNodes>
          <leafValues>
            4.8888131976127625e-02 -3.8033708930015564e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 47 7.3250373825430870e-03</internalNodes>
          <leafValues>
            -6.8729840219020844e-02 2.7665475010871887e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1072 -5.1047950983047485e-03</internalNodes>
          <leafValues>
            -5.0328409671783447e-01 4.0733329951763153e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1073 8.2898549735546112e-03</internalNodes>
          <leafValues>
            -5.9371937066316605e-02 3.0331939458847046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1074 3.2462697476148605e-02</internalNodes>
          <leafValues>
            -5.4664976894855499e-02 2.7803927659988403e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1075 -1.9748535007238388e-02</internalNodes>
          <leafValues>
            2.1082077920436859e-01 -8.5542358458042145e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1076 -8.0316320061683655e-02</internalNodes>
          <leafValues>
            -4.0972694754600525e-01 4.3280322104692459e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1077 -7.5419619679450989e-02</internalNodes>
          <leafValues>
            -4.0810462832450867e-01 3.6566469818353653e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1078 1.9298233091831207e-03</internalNodes>
          <leafValues>
            4.0266692638397217e-02 -3.8956385850906372e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1079 2.5358807295560837e-02</internalNodes>
          <leafValues>
            1.9284285604953766e-02 -7.4607843160629272e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1080 1.7616620752960443e-03</internalNodes>
          <leafValues>
            -7.3935106396675110e-02 2.1155904233455658e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1081 -1.3426297809928656e-03</internalNodes>
          <leafValues>
            -3.0628103017807007e-01 4.9841254949569702e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 351 -3.6667757667601109e-03</internalNodes>
          <leafValues>
            2.9491698741912842e-01 -5.5686727166175842e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 807 7.8140315599739552e-04</internalNodes>
          <leafValues>
            -7.7130928635597229e-02 1.9453217089176178e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1082 -8.2699104677885771e-04</internalNodes>
          <leafValues>
            1.1568964272737503e-01 -1.2419139593839645e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1083 3.7408150732517242e-02</internalNodes>
          <leafValues>
            3.0202707275748253e-02 -4.6478357911109924e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1084 -4.9766106531023979e-03</internalNodes>
          <leafValues>
            1.8461403250694275e-01 -7.9964563250541687e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1085 -1.1845568194985390e-02</internalNodes>
          <leafValues>
            -3.3448424935340881e-01 4.4619299471378326e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1086 -1.1787860654294491e-02</internalNodes>
          <leafValues>
            3.4550803899765015e-01 -4.3328154832124710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1087 -1.8058614805340767e-03</internalNodes>
          <leafValues>
            -3.4182593226432800e-01 4.2558606714010239e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1088 -2.1495770663022995e-02</internalNodes>
          <leafValues>
            3.4249630570411682e-01 -3.9132036268711090e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1089 -1.6217049211263657e-02</internalNodes>
          <leafValues>
            2.6192477345466614e-01 -4.5282199978828430e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 892 -2.8950483538210392e-03</internalNodes>
          <leafValues>
            2.0786248147487640e-01 -1.0184589028358459e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1090 -9.6242681145668030e-02</internalNodes>
          <leafValues>
            1.6656529903411865e-01 -9.8930031061172485e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1091 8.0479960888624191e-03</internalNodes>
          <leafValues>
            -6.3553407788276672e-02 2.3520496487617493e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1092 -1.0389277711510658e-02</internalNodes>
          <leafValues>
            3.3158761262893677e-01 -3.9812821894884109e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1093 -2.2867428138852119e-02</internalNodes>
          <leafValues>
            2.3289991915225983e-01 -6.9369368255138397e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1094 -5.1660905592143536e-03</internalNodes>
          <leafValues>
            3.8336363434791565e-01 -3.3441416919231415e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1095 -2.1273822057992220e-03</internalNodes>
          <leafValues>
            -5.4639387130737305e-01 2.5839712470769882e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1096 2.8503797948360443e-03</internalNodes>
          <leafValues>
            -9.6884295344352722e-02 1.3714537024497986e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1097 6.1135003343224525e-03</internalNodes>
          <leafValues>
            -5.7423125952482224e-02 2.6428759098052979e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1098 -1.4963781461119652e-02</internalNodes>
          <leafValues>
            3.0058756470680237e-01 -5.0332993268966675e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1099 -4.6602906659245491e-03</internalNodes>
          <leafValues>
            2.6371911168098450e-01 -6.0324508696794510e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1100 9.2986616073176265e-04</internalNodes>
          <leafValues>
            -7.1753531694412231e-02 1.7575411498546600e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1101 1.9743379205465317e-02</internalNodes>
          <leafValues>
            -8.2546994090080261e-02 1.4154191315174103e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1102 2.4311537854373455e-03</internalNodes>
          <leafValues>
            3.2304238528013229e-02 -3.6703830957412720e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1103 -1.6941819339990616e-02</internalNodes>
          <leafValues>
            -3.0535379052162170e-01 3.5234887152910233e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1104 -4.0727704763412476e-03</internalNodes>
          <leafValues>
            6.1658315360546112e-02 -2.6911637187004089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1105 1.8647193210199475e-03</internalNodes>
          <leafValues>
            -5.7085912674665451e-02 2.2558645904064178e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1106 -4.2899467051029205e-02</internalNodes>
          <leafValues>
            -5.2751594781875610e-01 2.4229710921645164e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1107 4.5814323239028454e-03</internalNodes>
          <leafValues>
            3.8174204528331757e-02 -3.0520555377006531e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1108 5.4502664133906364e-03</internalNodes>
          <leafValues>
            4.7050960361957550e-02 -2.3667936027050018e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1109 8.8498555123806000e-04</internalNodes>
          <leafValues>
            -6.9049261510372162e-02 1.9253019988536835e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1109 -1.9910717383027077e-03</internalNodes>
          <leafValues>
            2.8938874602317810e-01 -5.0412621349096298e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1110 3.4250519238412380e-03</internalNodes>
          <leafValues>
            4.1077386587858200e-02 -3.0027222633361816e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1111 -2.6908518746495247e-02</internalNodes>
          <leafValues>
            -3.1126478314399719e-01 4.0780600160360336e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1112 9.3153230845928192e-03</internalNodes>
          <leafValues>
            2.2100392729043961e-02 -5.4967266321182251e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1113 -1.0335026308894157e-02</internalNodes>
          <leafValues>
            -3.2889896631240845e-01 3.2397102564573288e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1114 3.0836261808872223e-02</internalNodes>
          <leafValues>
            -1.0925536602735519e-01 1.1671916395425797e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1115 1.7733389139175415e-01</internalNodes>
          <leafValues>
            2.8850546106696129e-02 -5.4186820983886719e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1116 -6.3530700281262398e-03</internalNodes>
          <leafValues>
            2.5138735771179199e-01 -5.3773473948240280e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1117 -9.5536839216947556e-03</internalNodes>
          <leafValues>
            -4.5007234811782837e-01 3.1700968742370605e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1118 3.6289920099079609e-03</internalNodes>
          <leafValues>
            -8.0316677689552307e-02 1.7520712316036224e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1119 -2.0215155184268951e-01</internalNodes>
          <leafValues>
            1.1958207190036774e-01 -1.2024968862533569e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1120 2.4571569636464119e-02</internalNodes>
          <leafValues>
            3.9560772478580475e-02 -3.4204685688018799e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1121 1.7303585773333907e-03</internalNodes>
          <leafValues>
            4.6325590461492538e-02 -2.5481781363487244e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1122 -4.1956026107072830e-03</internalNodes>
          <leafValues>
            2.1997207403182983e-01 -9.4548933207988739e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1123 -1.2762288562953472e-02</internalNodes>
          <leafValues>
            1.9391520321369171e-01 -6.1453700065612793e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1124 -4.0366191416978836e-02</internalNodes>
          <leafValues>
            -5.8944255113601685e-01 2.1855019032955170e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1125 -5.8647222816944122e-02</internalNodes>
          <leafValues>
            -5.1571559906005859e-01 1.9882641732692719e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1126 -1.8840784206986427e-02</internalNodes>
          <leafValues>
            -3.3740732073783875e-01 3.7824183702468872e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1127 2.3517422378063202e-02</internalNodes>
          <leafValues>
            -6.0949742794036865e-02 2.1960310637950897e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1128 -1.5308517031371593e-02</internalNodes>
          <leafValues>
            -3.6785158514976501e-01 3.5109497606754303e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1129 -6.1901072040200233e-03</internalNodes>
          <leafValues>
            3.4986326098442078e-01 -3.8125816732645035e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1130 -1.5453447122126818e-03</internalNodes>
          <leafValues>
            -3.0135852098464966e-01 4.3191265314817429e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1131 -1.1507959105074406e-02</internalNodes>
          <leafValues>
            3.6013653874397278e-01 -3.6546569317579269e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1132 1.8571559339761734e-02</internalNodes>
          <leafValues>
            2.8015289455652237e-02 -5.3022092580795288e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1133 4.4477965682744980e-02</internalNodes>
          <leafValues>
            2.4386253207921982e-02 -5.0780349969863892e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1134 -1.2149690883234143e-03</internalNodes>
          <leafValues>
            2.0911832153797150e-01 -5.7689223438501358e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1135 2.1291268058121204e-03</internalNodes>
          <leafValues>
            -7.3599211871623993e-02 1.6804826259613037e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1136 1.1082598939538002e-03</internalNodes>
          <leafValues>
            4.9570918083190918e-02 -2.6205569505691528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1137 1.2011155486106873e-02</internalNodes>
          <leafValues>
            -2.9616424813866615e-02 4.0866649150848389e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1138 -2.9939798638224602e-02</internalNodes>
          <leafValues>
            2.8911671042442322e-01 -3.8217555731534958e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1139 4.8704827204346657e-03</internalNodes>
          <leafValues>
            -4.9143303185701370e-02 2.3734445869922638e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1140 -6.0329916886985302e-03</internalNodes>
          <leafValues>
            1.8131887912750244e-01 -8.5226945579051971e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1141 -1.1752884835004807e-02</internalNodes>
          <leafValues>
            -2.6126471161842346e-01 5.3120408207178116e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1142 -1.1290570721030235e-02</internalNodes>
          <leafValues>
            -4.2832419276237488e-01 3.1967718154191971e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1143 -1.7120593693107367e-03</internalNodes>
          <leafValues>
            1.5671479701995850e-01 -8.1486791372299194e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1144 -1.9946496468037367e-03</internalNodes>
          <leafValues>
            -3.0017623305320740e-01 4.0088512003421783e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1145 -2.4956017732620239e-02</internalNodes>
          <leafValues>
            2.9627248644828796e-01 -4.1512601077556610e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1146 2.2216574288904667e-03</internalNodes>
          <leafValues>
            -7.4973255395889282e-02 2.2019408643245697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1147 -2.7085782494395971e-03</internalNodes>
          <leafValues>
            1.8420338630676270e-01 -7.8142181038856506e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1148 -2.6362445205450058e-02</internalNodes>
          <leafValues>
            2.2151075303554535e-01 -6.8601310253143311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1149 3.0309325084090233e-03</internalNodes>
          <leafValues>
            -6.5231584012508392e-02 2.0624789595603943e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1150 2.9333310667425394e-03</internalNodes>
          <leafValues>
            -6.4643859863281250e-02 1.9583363831043243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1151 -1.2657961342483759e-03</internalNodes>
          <leafValues>
            9.9817149341106415e-02 -1.2957274913787842e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 272 1.5902442391961813e-03</internalNodes>
          <leafValues>
            5.4847046732902527e-02 -2.3021373152732849e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1152 -2.1439537405967712e-02</internalNodes>
          <leafValues>
            1.5930794179439545e-01 -7.4301317334175110e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1153 8.2486937753856182e-04</internalNodes>
          <leafValues>
            -6.1817128211259842e-02 1.8921153247356415e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1154 -2.1412384230643511e-03</internalNodes>
          <leafValues>
            1.8518915772438049e-01 -5.7320300489664078e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1155 -3.5495489835739136e-01</internalNodes>
          <leafValues>
            2.9940956830978394e-01 -3.8532890379428864e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1156 1.8450747430324554e-01</internalNodes>
          <leafValues>
            -9.1221995651721954e-02 1.8853823840618134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1157 -2.8407396748661995e-03</internalNodes>
          <leafValues>
            1.7905332148075104e-01 -6.9937132298946381e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1158 -2.2028710693120956e-02</internalNodes>
          <leafValues>
            3.3523517847061157e-01 -3.8735151290893555e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1159 7.6159514486789703e-02</internalNodes>
          <leafValues>
            2.1403754130005836e-02 -7.0475238561630249e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1160 -1.2548312544822693e-02</internalNodes>
          <leafValues>
            -5.1606512069702148e-01 1.9161712378263474e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1161 1.7154429107904434e-02</internalNodes>
          <leafValues>
            3.2070100307464600e-02 -3.3303633332252502e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1162 -3.0908701010048389e-03</internalNodes>
          <leafValues>
            2.0889157056808472e-01 -7.6745890080928802e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 8.8236795272678137e-04</internalNodes>
          <leafValues>
            -6.6967040300369263e-02 1.7517174780368805e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 398 -1.3347854837775230e-03</internalNodes>
          <leafValues>
            2.8666484355926514e-01 -5.6741196662187576e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1163 -4.8832013271749020e-03</internalNodes>
          <leafValues>
            2.4310213327407837e-01 -4.6773754060268402e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1164 4.0228096768260002e-03</internalNodes>
          <leafValues>
            -5.3510621190071106e-02 2.0140351355075836e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1165 -2.6091835461556911e-03</internalNodes>
          <leafValues>
            -4.6948266029357910e-01 3.2155014574527740e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1166 -1.5695106238126755e-02</internalNodes>
          <leafValues>
            3.8024225831031799e-01 -3.5873025655746460e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1167 -2.0105248317122459e-02</internalNodes>
          <leafValues>
            1.5398514270782471e-01 -9.4415538012981415e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1168 -6.9852158427238464e-02</internalNodes>
          <leafValues>
            -3.4443357586860657e-01 3.7062030285596848e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1169 7.0366944419220090e-04</internalNodes>
          <leafValues>
            -6.9243967533111572e-02 1.7940357327461243e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1170 -1.1108892038464546e-02</internalNodes>
          <leafValues>
            -2.8786727786064148e-01 4.2420137673616409e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1171 -7.6844124123454094e-03</internalNodes>
          <leafValues>
            2.4567580223083496e-01 -5.0286550074815750e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1172 1.7928889021277428e-02</internalNodes>
          <leafValues>
            -5.4997246712446213e-02 2.3990048468112946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1173 -1.6725927125662565e-03</internalNodes>
          <leafValues>
            -3.0793344974517822e-01 4.6236876398324966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1174 1.1226635426282883e-02</internalNodes>
          <leafValues>
            -3.2845877110958099e-02 3.5182940959930420e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1175 4.8177260905504227e-03</internalNodes>
          <leafValues>
            -8.2820691168308258e-02 1.4512889087200165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1176 -1.2807708978652954e-01</internalNodes>
          <leafValues>
            3.4267574548721313e-01 -3.1871519982814789e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1177 1.3270077761262655e-03</internalNodes>
          <leafValues>
            -7.7873773872852325e-02 1.6063794493675232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1178 -9.1909168986603618e-05</internalNodes>
          <leafValues>
            -1.6477508842945099e-01 7.5111880898475647e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1179 -1.1986215598881245e-02</internalNodes>
          <leafValues>
            -3.6060208082199097e-01 3.3722940832376480e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1180 -7.3290560394525528e-03</internalNodes>
          <leafValues>
            -3.9663308858871460e-01 2.7054214850068092e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 375 -9.0181612176820636e-04</internalNodes>
          <leafValues>
            -3.1396839022636414e-01 3.5472609102725983e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1181 7.5695598497986794e-03</internalNodes>
          <leafValues>
            3.6171216517686844e-02 -3.0744233727455139e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1182 -1.8143621273338795e-03</internalNodes>
          <leafValues>
            2.5845426321029663e-01 -4.6922031790018082e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1183 -1.1212226934731007e-02</internalNodes>
          <leafValues>
            1.6028927266597748e-01 -7.2506867349147797e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1184 -3.3783376216888428e-01</internalNodes>
          <leafValues>
            -5.9057724475860596e-01 2.2692942991852760e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1185 -2.0362529903650284e-02</internalNodes>
          <leafValues>
            1.7729741334915161e-01 -6.8958781659603119e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1186 -6.0715498402714729e-03</internalNodes>
          <leafValues>
            -3.7281921505928040e-01 3.3726010471582413e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1187 7.7512785792350769e-02</internalNodes>
          <leafValues>
            4.2697127908468246e-02 -2.5685575604438782e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1188 -2.5182128883898258e-03</internalNodes>
          <leafValues>
            1.9438360631465912e-01 -5.6181792169809341e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1189 7.6991086825728416e-03</internalNodes>
          <leafValues>
            -3.4943718463182449e-02 3.1206157803535461e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1190 -4.4331677258014679e-02</internalNodes>
          <leafValues>
            -3.7514185905456543e-01 3.0382474884390831e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1191 1.3369927182793617e-02</internalNodes>
          <leafValues>
            -6.5540552139282227e-02 2.1888081729412079e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1192 1.7045468091964722e-02</internalNodes>
          <leafValues>
            -2.9751636087894440e-02 3.6768203973770142e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 363 -2.1545328199863434e-03</internalNodes>
          <leafValues>
            -2.0114572346210480e-01 5.5992584675550461e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1193 -1.6283924924209714e-03</internalNodes>
          <leafValues>
            2.0361500978469849e-01 -5.2838038653135300e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1194 3.6659728735685349e-02</internalNodes>
          <leafValues>
            4.3428801000118256e-02 -2.6894566416740417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1195 2.8231176547706127e-03</internalNodes>
          <leafValues>
            4.5203369110822678e-02 -2.2311195731163025e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1196 2.3992049973458052e-03</internalNodes>
          <leafValues>
            3.3268406987190247e-02 -3.2182443141937256e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1197 1.6424930654466152e-03</internalNodes>
          <leafValues>
            -5.9413529932498932e-02 1.8679665029048920e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1198 3.0207581818103790e-02</internalNodes>
          <leafValues>
            -7.3194094002246857e-02 1.7222791910171509e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1199 -2.0122467540204525e-03</internalNodes>
          <leafValues>
            -4.5003867149353027e-01 2.5968074798583984e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1200 3.0953342095017433e-02</internalNodes>
          <leafValues>
            3.3728163689374924e-02 -2.9671019315719604e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1201 3.3777840435504913e-03</internalNodes>
          <leafValues>
            -6.8030461668968201e-02 1.6290353238582611e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1202 -1.1976739624515176e-03</internalNodes>
          <leafValues>
            1.2370377033948898e-01 -8.8610842823982239e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1203 2.5873538106679916e-02</internalNodes>
          <leafValues>
            -4.9476761370897293e-02 2.2048589587211609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1204 -1.4474639669060707e-02</internalNodes>
          <leafValues>
            2.5633281469345093e-01 -6.6339991986751556e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1205 2.8006660286337137e-03</internalNodes>
          <leafValues>
            -7.1814648807048798e-02 1.5305507183074951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1206 -2.1219143271446228e-01</internalNodes>
          <leafValues>
            -6.1140829324722290e-01 1.9488861784338951e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1207 -1.7836859449744225e-02</internalNodes>
          <leafValues>
            2.4695582687854767e-01 -4.1512381285429001e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1208 -1.3706579338759184e-03</internalNodes>
          <leafValues>
            1.4768065512180328e-01 -8.3543591201305389e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1209 -1.5748855657875538e-03</internalNodes>
          <leafValues>
            -2.1202114224433899e-01 4.9186158925294876e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1210 -9.8333582282066345e-03</internalNodes>
          <leafValues>
            -3.7051597237586975e-01 2.8408624231815338e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1211 -1.5795685350894928e-02</internalNodes>
          <leafValues>
            1.5036447346210480e-01 -8.9808896183967590e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1212 8.4233894944190979e-02</internalNodes>
          <leafValues>
            -3.8365378975868225e-02 4.8445084691047668e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1213 6.1583638191223145e-02</internalNodes>
          <leafValues>
            3.8054585456848145e-02 -3.5279497504234314e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1214 -1.6758275032043457e-01</internalNodes>
          <leafValues>
            -8.8073956966400146e-01 1.4557675458490849e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1215 -9.5715969800949097e-03</internalNodes>
          <leafValues>
            -4.0113124251365662e-01 2.1908797323703766e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 106 -5.5160271003842354e-03</internalNodes>
          <leafValues>
            2.1579337120056152e-01 -4.6299260109663010e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1216 -6.8697661161422729e-02</internalNodes>
          <leafValues>
            -4.2438367009162903e-01 2.3150430992245674e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1217 -2.6058373041450977e-03</internalNodes>
          <leafValues>
            -2.7071526646614075e-01 3.5260029137134552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1218 2.1159553527832031e-01</internalNodes>
          <leafValues>
            1.8270285800099373e-02 -5.7957184314727783e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1219 -1.0477812588214874e-01</internalNodes>
          <leafValues>
            -2.7014699578285217e-01 3.8841683417558670e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1220 5.0460502505302429e-02</internalNodes>
          <leafValues>
            4.2136128991842270e-02 -2.7202901244163513e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1221 -1.0090379416942596e-01</internalNodes>
          <leafValues>
            -5.8647584915161133e-01 1.9314367324113846e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1222 2.2004803642630577e-02</internalNodes>
          <leafValues>
            -3.8586955517530441e-02 2.8572559356689453e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1223 -2.6362689677625895e-03</internalNodes>
          <leafValues>
            2.5743964314460754e-01 -5.9963267296552658e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1224 2.5740833953022957e-03</internalNodes>
          <leafValues>
            3.4543331712484360e-02 -3.2679909467697144e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1225 1.2680137157440186e-01</internalNodes>
          <leafValues>
            1.5672633424401283e-02 -5.6743526458740234e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1226 -6.3970661722123623e-03</internalNodes>
          <leafValues>
            1.8948772549629211e-01 -6.0385327786207199e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1227 -1.7224987968802452e-02</internalNodes>
          <leafValues>
            2.7656006813049316e-01 -3.7530273199081421e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1228 -1.1599823832511902e-02</internalNodes>
          <leafValues>
            2.6680979132652283e-01 -3.6165870726108551e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1229 -1.1089687794446945e-01</internalNodes>
          <leafValues>
            3.5846549272537231e-01 -2.6822516694664955e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1230 2.7974396944046021e-02</internalNodes>
          <leafValues>
            -6.8677917122840881e-02 1.6012921929359436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1231 5.4284939542412758e-03</internalNodes>
          <leafValues>
            -6.1154432594776154e-02 1.8083779513835907e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1232 -3.5018384456634521e-02</internalNodes>
          <leafValues>
            -3.9986833930015564e-01 3.0847271904349327e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1233 -1.2056665867567062e-01</internalNodes>
          <leafValues>
            4.9636876583099365e-01 -2.2638583555817604e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 131 -1.3327931985259056e-02</internalNodes>
          <leafValues>
            1.9649738073348999e-01 -5.0506696105003357e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1234 -1.5185583382844925e-02</internalNodes>
          <leafValues>
            -4.7924518585205078e-01 2.1560074761509895e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1235 -6.0881422832608223e-03</internalNodes>
          <leafValues>
            1.3836427032947540e-01 -7.5949437916278839e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1236 -1.1448768898844719e-02</internalNodes>
          <leafValues>
            -2.9490387439727783e-01 3.5614386200904846e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1237 -1.4311222184915096e-04</internalNodes>
          <leafValues>
            -1.0321162641048431e-01 1.2393844872713089e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1238 -4.1613541543483734e-02</internalNodes>
          <leafValues>
            -5.4398620128631592e-01 1.7531340941786766e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1239 2.8356225229799747e-03</internalNodes>
          <leafValues>
            3.9521712809801102e-02 -3.7145432829856873e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1240 2.3442581295967102e-03</internalNodes>
          <leafValues>
            -9.9795810878276825e-02 1.2843374907970428e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1241 -8.6531452834606171e-03</internalNodes>
          <leafValues>
            8.6539283394813538e-02 -1.5176326036453247e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1242 -4.3433364480733871e-03</internalNodes>
          <leafValues>
            2.4961765110492706e-01 -4.1020456701517105e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1243 -1.2952540069818497e-02</internalNodes>
          <leafValues>
            -4.2028373479843140e-01 2.6498481631278992e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1244 3.3116113394498825e-02</internalNodes>
          <leafValues>
            -5.7065404951572418e-02 2.1552346646785736e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1245 -2.0109799224883318e-03</internalNodes>
          <leafValues>
            1.5661023557186127e-01 -6.3577376306056976e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1246 -1.3322861492633820e-01</internalNodes>
          <leafValues>
            1.1174095422029495e-01 -1.0614732652902603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1247 -2.0188526250422001e-03</internalNodes>
          <leafValues>
            2.0716540515422821e-01 -7.2851531207561493e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1248 -2.1813496947288513e-02</internalNodes>
          <leafValues>
            3.1708216667175293e-01 -4.2899090796709061e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1249 1.8623791635036469e-02</internalNodes>
          <leafValues>
            2.7428520843386650e-02 -4.9984967708587646e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1250 2.4463315494358540e-03</internalNodes>
          <leafValues>
            5.2702583372592926e-02 -2.0529194176197052e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1251 -7.6158466981723905e-04</internalNodes>
          <leafValues>
            1.5892808139324188e-01 -6.7182637751102448e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1252 -8.3629265427589417e-03</internalNodes>
          <leafValues>
            -4.6110188961029053e-01 2.6135398074984550e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1253 9.6199009567499161e-03</internalNodes>
          <leafValues>
            -8.1276163458824158e-02 1.2886184453964233e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1254 7.9200573265552521e-02</internalNodes>
          <leafValues>
            2.3754965513944626e-02 -5.1003456115722656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1255 1.1071735993027687e-02</internalNodes>
          <leafValues>
            -1.0638912022113800e-01 1.1740186810493469e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1256 -4.1788136586546898e-03</internalNodes>
          <leafValues>
            1.5538275241851807e-01 -6.7250698804855347e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1257 -6.2106648692861199e-04</internalNodes>
          <leafValues>
            1.6184225678443909e-01 -7.4361212551593781e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1258 3.3656558953225613e-03</internalNodes>
          <leafValues>
            -2.4375611916184425e-02 3.8760009407997131e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1259 -1.6708439216017723e-02</internalNodes>
          <leafValues>
            1.2686063349246979e-01 -7.6576367020606995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1260 -2.1665575914084911e-03</internalNodes>
          <leafValues>
            -2.4868448078632355e-01 4.1950669139623642e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1261 -2.8804461471736431e-03</internalNodes>
          <leafValues>
            1.4030092954635620e-01 -7.1429789066314697e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1262 4.7393463551998138e-02</internalNodes>
          <leafValues>
            -3.1632170081138611e-02 3.5196501016616821e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1263 -1.0419266764074564e-03</internalNodes>
          <leafValues>
            1.5457281470298767e-01 -5.9468101710081100e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1264 -1.8298957496881485e-02</internalNodes>
          <leafValues>
            4.5101463794708252e-01 -2.5526231154799461e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1265 5.7812528684735298e-03</internalNodes>
          <leafValues>
            -7.1715414524078369e-02 1.2725944817066193e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1266 1.8772205803543329e-03</internalNodes>
          <leafValues>
            -1.3444325327873230e-01 7.6473884284496307e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1267 1.1143471114337444e-02</internalNodes>
          <leafValues>
            -5.0077967345714569e-02 2.0997779071331024e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1268 -3.0676065944135189e-03</internalNodes>
          <leafValues>
            -3.5965749621391296e-01 3.4408178180456161e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1269 -6.6315710544586182e-02</internalNodes>
          <leafValues>
            -5.6216222047805786e-01 2.3740401491522789e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1270 -9.0313586406409740e-04</internalNodes>
          <leafValues>
            -2.5596639513969421e-01 5.3241714835166931e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1271 1.9024930894374847e-02</internalNodes>
          <leafValues>
            -3.3520717173814774e-02 3.5884115099906921e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1272 -2.4084236472845078e-02</internalNodes>
          <leafValues>
            -4.6142655611038208e-01 2.6431519538164139e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1273 -9.4728711992502213e-03</internalNodes>
          <leafValues>
            -4.4011011719703674e-01 3.3784192055463791e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1274 1.3080332428216934e-03</internalNodes>
          <leafValues>
            -9.9302887916564941e-02 1.3114172220230103e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 12 -->
    <_>
      <maxWeakCount>253</maxWeakCount>
      <stageThreshold>-7.1295148134231567e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1275 -6.6356705501675606e-03</internalNodes>
          <leafValues>
            6.6229331493377686e-01 3.6881959438323975e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1276 2.4835583753883839e-03</internalNodes>
          <leafValues>
            -4.0393695235252380e-02 4.5351651310920715e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1277 -6.3681244850158691e-02</internalNodes>
          <leafValues>
            3.2887330651283264e-01 -1.1637573689222336e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1278 9.7537133842706680e-03</internalNodes>
          <leafValues>
            -1.3947103917598724e-01 3.9838784933090210e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1279 -4.4614910148084164e-03</internalNodes>
          <leafValues>
            2.0079797506332397e-01 -1.3853845000267029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1280 -1.0163542814552784e-02</internalNodes>
          <leafValues>
            2.8648152947425842e-01 -9.5147572457790375e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1281 4.0186855942010880e-02</internalNodes>
          <leafValues>
            -8.1307664513587952e-02 4.3454906344413757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1282 -2.6384621858596802e-02</internalNodes>
          <leafValues>
            2.8962269425392151e-01 -1.1164484918117523e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1283 1.2495888769626617e-01</internalNodes>
          <leafValues>
            -1.1797891557216644e-01 2.6515612006187439e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1284 -4.0231579914689064e-03</internalNodes>
          <leafValues>
            -4.3754687905311584e-01 6.0248728841543198e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1285 -5.8074690401554108e-02</internalNodes>
          <leafValues>
            -4.6581229567527771e-01 4.0914159268140793e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1286 -2.0799776911735535e-01</internalNodes>
          <leafValues>
            2.5146356225013733e-01 -9.2282168567180634e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1287 -1.7756863962858915e-03</internalNodes>
          <leafValues>
            -3.7741917371749878e-01 5.5852629244327545e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1288 -1.8200602382421494e-02</internalNodes>
          <leafValues>
            8.7618887424468994e-02 -2.2701473534107208e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1289 -1.1097911046817899e-03</internalNodes>
          <leafValues>
            1.8263150751590729e-01 -9.8581552505493164e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1290 1.7767776735126972e-03</internalNodes>
          <leafValues>
            4.5835807919502258e-02 -4.0661895275115967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1291 4.7289185225963593e-02</internalNodes>
          <leafValues>
            -9.7400151193141937e-02 1.6006885468959808e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1292 -2.0190814137458801e-01</internalNodes>
          <leafValues>
            -8.3648121356964111e-01 2.2830534726381302e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1293 2.8810640797019005e-03</internalNodes>
          <leafValues>
            -8.0442033708095551e-02 2.0396523177623749e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 755 4.4093951582908630e-03</internalNodes>
          <leafValues>
            -8.4134444594383240e-02 2.1488074958324432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1294 -4.8256395384669304e-03</internalNodes>
          <leafValues>
            1.9007965922355652e-01 -9.2195436358451843e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1295 -1.7883935943245888e-03</internalNodes>
          <leafValues>
            -4.8103079199790955e-01 3.6808006465435028e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1296 -2.4561561644077301e-02</internalNodes>
          <leafValues>
            -2.9650378227233887e-01 6.1074141412973404e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1297 3.1925722956657410e-02</internalNodes>
          <leafValues>
            4.9258779734373093e-02 -4.0405172109603882e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1298 -1.3341532647609711e-01</internalNodes>
          <leafValues>
            1.3161379098892212e-01 -1.1360442638397217e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 471 1.7577137798070908e-02</internalNodes>
          <leafValues>
            -5.6689787656068802e-02 3.3183160424232483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1299 -1.9985906779766083e-02</internalNodes>
          <leafValues>
            3.2333204150199890e-01 -4.4457808136940002e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1300 1.9150717183947563e-02</internalNodes>
          <leafValues>
            2.6544304564595222e-02 -6.1687636375427246e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1301 -2.1478361450135708e-03</internalNodes>
          <leafValues>
            -1.9877691566944122e-01 5.6225541979074478e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1302 2.3939963430166245e-02</internalNodes>
          <leafValues>
            -1.3002431392669678e-01 1.0738725215196609e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1303 -7.3373275808990002e-03</internalNodes>
          <leafValues>
            3.6838749051094055e-01 -6.0697615146636963e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1304 -6.5955996979027987e-04</internalNodes>
          <leafValues>
            1.5702845156192780e-01 -8.5514456033706665e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1305 -3.1954087316989899e-02</internalNodes>
          <leafValues>
            -4.9183371663093567e-01 2.8643773868680000e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1306 -2.6061329990625381e-02</internalNodes>
          <leafValues>
            6.2509112060070038e-02 -2.0108719170093536e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1307 -3.7728752940893173e-03</internalNodes>
          <leafValues>
            -3.1324827671051025e-01 3.9591766893863678e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1308 -9.7284596413373947e-03</internalNodes>
          <leafValues>
            2.0991881191730499e-01 -5.8695107698440552e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1309 -2.8472831472754478e-02</internalNodes>
          <leafValues>
            2.6483336091041565e-01 -5.0631240010261536e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1310 2.9644011519849300e-03</internalNodes>
          <leafValues>
            -1.4552141726016998e-01 9.6591152250766754e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1311 -1.2280942872166634e-02</internalNodes>
          <leafValues>
            2.5790274143218994e-01 -5.4394081234931946e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 156 -4.0891366079449654e-03</internalNodes>
          <leafValues>
            2.7697393298149109e-01 -5.5498197674751282e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 722 -4.6732928603887558e-03</internalNodes>
          <leafValues>
            2.0785374939441681e-01 -7.3874868452548981e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1312 -6.1049014329910278e-02</internalNodes>
          <leafValues>
            -3.4266135096549988e-01 5.1636740565299988e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 270 -1.1508699972182512e-03</internalNodes>
          <leafValues>
            -2.8343850374221802e-01 5.1192745566368103e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1313 -1.4832529239356518e-02</internalNodes>
          <leafValues>
            2.0837947726249695e-01 -6.6839538514614105e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 425 -4.8072235658764839e-03</internalNodes>
          <leafValues>
            1.7437663674354553e-01 -8.1396497786045074e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1314 5.1350789144635201e-03</internalNodes>
          <leafValues>
            -1.2903471291065216e-01 1.1054234206676483e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1315 -1.0890604928135872e-02</internalNodes>
          <leafValues>
            -3.2672742009162903e-01 4.2268872261047363e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1316 1.7829525750130415e-03</internalNodes>
          <leafValues>
            3.4897677600383759e-02 -3.7544089555740356e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1317 3.0376568902283907e-03</internalNodes>
          <leafValues>
            -9.5827706158161163e-02 1.6504219174385071e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1318 -1.5535709098912776e-04</internalNodes>
          <leafValues>
            -1.6461303830146790e-01 9.2265628278255463e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1319 -2.0288469269871712e-02</internalNodes>
          <leafValues>
            1.8660797178745270e-01 -7.8320167958736420e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1320 4.2297355830669403e-03</internalNodes>
          <leafValues>
            5.0950031727552414e-02 -2.5392675399780273e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1321 -5.3078226745128632e-02</internalNodes>
          <leafValues>
            -2.5644284486770630e-01 5.7178795337677002e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1322 -1.5303030610084534e-02</internalNodes>
          <leafValues>
            2.3574472963809967e-01 -5.3634293377399445e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1323 6.5271612256765366e-03</internalNodes>
          <leafValues>
            -3.3524539321660995e-02 3.7815019488334656e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1324 -1.1292416602373123e-02</internalNodes>
          <leafValues>
            -3.5024592280387878e-01 3.6363996565341949e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1325 -7.6199807226657867e-03</internalNodes>
          <leafValues>
            2.4289391934871674e-01 -5.5936247110366821e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1326 -1.2534251436591148e-02</internalNodes>
          <leafValues>
            -4.1363888978958130e-01 3.3091221004724503e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1327 2.6264101266860962e-02</internalNodes>
          <leafValues>
            1.7888933420181274e-02 -6.6762042045593262e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1328 -2.1759234368801117e-01</internalNodes>
          <leafValues>
            -8.7085247039794922e-01 1.0390025563538074e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1329 -6.5352818928658962e-03</internalNodes>
          <leafValues>
            7.2241820394992828e-02 -1.3458473980426788e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1330 -3.9623877964913845e-03</internalNodes>
          <leafValues>
            1.6668075323104858e-01 -7.5528092682361603e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1331 -4.4680340215563774e-03</internalNodes>
          <leafValues>
            3.0572330951690674e-01 -3.4248437732458115e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1332 1.1256182566285133e-02</internalNodes>
          <leafValues>
            -6.8341217935085297e-02 1.5666648745536804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1333 -1.9566219300031662e-02</internalNodes>
          <leafValues>
            2.1790423989295959e-01 -4.4124372303485870e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1334 6.4570462564006448e-04</internalNodes>
          <leafValues>
            -7.3636122047901154e-02 1.3995759189128876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1335 8.4153600037097931e-03</internalNodes>
          <leafValues>
            -3.3618308603763580e-02 2.9318293929100037e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1336 -2.5150799192488194e-03</internalNodes>
          <leafValues>
            -3.5211616754531860e-01 2.9831137508153915e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1337 5.6547112762928009e-03</internalNodes>
          <leafValues>
            -2.9112022370100021e-02 3.7938219308853149e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1338 1.3023257255554199e-02</internalNodes>
          <leafValues>
            3.1911484897136688e-02 -3.2450085878372192e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1339 -1.0921472311019897e-01</internalNodes>
          <leafValues>
            1.2758788466453552e-01 -7.3262929916381836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1340 1.3260357081890106e-01</internalNodes>
          <leafValues>
            2.7846142649650574e-02 -3.9433556795120239e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1341 8.2230307161808014e-03</internalNodes>
          <leafValues>
            -7.6995648443698883e-02 1.3783235847949982e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1342 1.7930108588188887e-03</internalNodes>
          <leafValues>
            -7.3455117642879486e-02 1.7113587260246277e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 385 -1.5593325719237328e-02</internalNodes>
          <leafValues>
            2.3633541166782379e-01 -4.3359290808439255e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 389 6.9101741537451744e-03</internalNodes>
          <leafValues>
            -5.6105814874172211e-02 1.8723379075527191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1343 -1.9066404551267624e-02</internalNodes>
          <leafValues>
            -2.6118716597557068e-01 4.3132565915584564e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1344 -1.7188320634886622e-03</internalNodes>
          <leafValues>
            -2.2598330676555634e-01 4.7434009611606598e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1345 -5.7368565350770950e-02</internalNodes>
          <leafValues>
            -4.3158900737762451e-01 2.4153318256139755e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1346 1.1825773864984512e-02</internalNodes>
          <leafValues>
            -3.9204809814691544e-02 2.6650798320770264e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1347 3.2299879938364029e-02</internalNodes>
          <leafValues>
            2.7204707264900208e-02 -3.7395018339157104e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1348 1.3117983937263489e-02</internalNodes>
          <leafValues>
            -5.7401187717914581e-02 1.9350154697895050e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1349 -2.9610067605972290e-02</internalNodes>
          <leafValues>
            3.2135018706321716e-01 -3.9276819676160812e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1350 1.3287953101098537e-02</internalNodes>
          <leafValues>
            -5.8510750532150269e-02 1.8412703275680542e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1351 -7.6299109496176243e-03</internalNodes>
          <leafValues>
            3.2656514644622803e-01 -4.0508344769477844e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1352 -9.3021951615810394e-03</internalNodes>
          <leafValues>
            1.9174742698669434e-01 -6.3885413110256195e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1353 3.3910009078681469e-03</internalNodes>
          <leafValues>
            -7.5616657733917236e-02 1.4226445555686951e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1354 3.9499536156654358e-02</internalNodes>
          <leafValues>
            2.2349605336785316e-02 -4.7449839115142822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 170 -2.5295130908489227e-03</internalNodes>
          <leafValues>
            -3.9650812745094299e-01 2.3638145998120308e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1355 5.1247868686914444e-03</internalNodes>
          <leafValues>
            -1.0006168484687805e-01 1.3823516666889191e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1356 3.6781844682991505e-03</internalNodes>
          <leafValues>
            3.8937143981456757e-02 -2.6496919989585876e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1357 -2.8024811763316393e-03</internalNodes>
          <leafValues>
            2.0414085686206818e-01 -5.0041619688272476e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1358 -1.1110518127679825e-02</internalNodes>
          <leafValues>
            2.5146976113319397e-01 -5.0550464540719986e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1359 -2.2746946662664413e-02</internalNodes>
          <leafValues>
            7.2010569274425507e-02 -1.8425975739955902e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1360 6.1846766620874405e-03</internalNodes>
          <leafValues>
            -6.1095632612705231e-02 1.7647652328014374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1361 3.9474077522754669e-02</internalNodes>
          <leafValues>
            2.9836434870958328e-02 -4.6401116251945496e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 628 5.0165159627795219e-03</internalNodes>
          <leafValues>
            2.6330530643463135e-02 -3.4177485108375549e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1362 -1.4496771618723869e-02</internalNodes>
          <leafValues>
            -5.7851797342300415e-01 1.8332201987504959e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1363 -1.0150567395612597e-03</internalNodes>
          <leafValues>
            1.8627035617828369e-01 -5.9112109243869781e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1364 -5.4413758218288422e-02</internalNodes>
          <leafValues>
            -4.3241652846336365e-01 2.5642111897468567e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1365 4.7105709090828896e-03</internalNodes>
          <leafValues>
            3.3594436943531036e-02 -3.2872644066810608e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1366 -9.0829227119684219e-03</internalNodes>
          <leafValues>
            2.1731841564178467e-01 -4.6053767204284668e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1367 -3.1961251050233841e-02</internalNodes>
          <leafValues>
            2.9583296179771423e-01 -4.1554696857929230e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1368 2.3814827203750610e-02</internalNodes>
          <leafValues>
            2.9187591746449471e-02 -3.3408725261688232e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1369 -2.3298172280192375e-02</internalNodes>
          <leafValues>
            -2.3418828845024109e-01 3.9312202483415604e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1370 -6.3920110464096069e-02</internalNodes>
          <leafValues>
            -2.9027494788169861e-01 3.6680795252323151e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1371 2.8453655540943146e-03</internalNodes>
          <leafValues>
            -8.5577465593814850e-02 1.3748852908611298e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1372 -3.0945122707635164e-03</internalNodes>
          <leafValues>
            1.3146732747554779e-01 -8.6856313049793243e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1373 -1.8800500780344009e-02</internalNodes>
          <leafValues>
            1.8386620283126831e-01 -6.3532702624797821e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1374 -7.2741974145174026e-03</internalNodes>
          <leafValues>
            -3.4897667169570923e-01 2.6781314983963966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1375 -6.3680738210678101e-02</internalNodes>
          <leafValues>
            1.5090079605579376e-01 -6.1370186507701874e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1376 5.0429832190275192e-03</internalNodes>
          <leafValues>
            -6.2571905553340912e-02 1.4837066829204559e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1377 -1.5151735860854387e-03</internalNodes>
          <leafValues>
            -4.0001019835472107e-01 2.7017030864953995e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1378 -1.5170572325587273e-02</internalNodes>
          <leafValues>
            2.7068129181861877e-01 -3.9972338825464249e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1379 -1.2849082238972187e-02</internalNodes>
          <leafValues>
            2.7220878005027771e-01 -3.4134820103645325e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1380 -3.0401647090911865e-01</internalNodes>
          <leafValues>
            -4.7581821680068970e-01 2.2478673607110977e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1381 -1.6922440379858017e-02</internalNodes>
          <leafValues>
            -2.7978691458702087e-01 3.6621376872062683e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1382 -1.0421644896268845e-02</internalNodes>
          <leafValues>
            1.5870405733585358e-01 -6.8440407514572144e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1383 2.6593463495373726e-02</internalNodes>
          <leafValues>
            -5.3161088377237320e-02 2.4646624922752380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1384 4.1756257414817810e-02</internalNodes>
          <leafValues>
            -6.4585506916046143e-02 1.7090599238872528e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 919 9.6190266776829958e-04</internalNodes>
          <leafValues>
            5.9979528188705444e-02 -1.6619063913822174e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1385 -3.1897281296551228e-03</internalNodes>
          <leafValues>
            1.8607395887374878e-01 -5.2699457854032516e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1386 7.7571004629135132e-02</internalNodes>
          <leafValues>
            -6.3996210694313049e-02 1.5602239966392517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1387 1.1191597208380699e-02</internalNodes>
          <leafValues>
            -2.1421886980533600e-02 4.2276498675346375e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1388 1.3564595952630043e-02</internalNodes>
          <leafValues>
            -4.8365518450737000e-02 1.9428080320358276e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1389 2.2552751004695892e-02</internalNodes>
          <leafValues>
            -5.4522909224033356e-02 1.9919073581695557e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1390 -2.5696926750242710e-03</internalNodes>
          <leafValues>
            2.8604888916015625e-01 -3.0721046030521393e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1391 -2.2662994451820850e-03</internalNodes>
          <leafValues>
            1.9092905521392822e-01 -5.2807722240686417e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1392 1.1408557184040546e-02</internalNodes>
          <leafValues>
            -8.1824190914630890e-02 1.1307609081268311e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1393 1.0719291865825653e-02</internalNodes>
          <leafValues>
            -4.7634236514568329e-02 2.1107700467109680e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1394 1.1115672998130322e-02</internalNodes>
          <leafValues>
            -4.8010520637035370e-02 2.3560623824596405e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1395 -1.0619657114148140e-02</internalNodes>
          <leafValues>
            2.9306155443191528e-01 -3.6062031984329224e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1396 6.3371000578626990e-04</internalNodes>
          <leafValues>
            -6.8412877619266510e-02 1.6151797771453857e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1397 -7.6501059811562300e-04</internalNodes>
          <leafValues>
            9.7536385059356689e-02 -1.0501264780759811e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1398 -4.1999366134405136e-02</internalNodes>
          <leafValues>
            1.6166408360004425e-01 -6.8587601184844971e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1399 -7.6070213690400124e-03</internalNodes>
          <leafValues>
            -3.3544811606407166e-01 3.1018203124403954e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1400 2.4835928343236446e-03</internalNodes>
          <leafValues>
            -3.4885890781879425e-02 2.8488248586654663e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1401 -2.9771942645311356e-02</internalNodes>
          <leafValues>
            3.7603747844696045e-01 -3.4367308020591736e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1402 -3.0763084068894386e-02</internalNodes>
          <leafValues>
            1.2284339219331741e-01 -1.1531114578247070e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1403 2.7398057281970978e-02</internalNodes>
          <leafValues>
            3.7045817822217941e-02 -3.6944529414176941e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1404 -2.0135738886892796e-03</internalNodes>
          <leafValues>
            2.5874701142311096e-01 -3.8366757333278656e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 860 -7.2060397360473871e-04</internalNodes>
          <leafValues>
            1.3951472938060760e-01 -6.1205398291349411e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1405 -3.7327522877603769e-03</internalNodes>
          <leafValues>
            -2.6029503345489502e-01 4.6925056725740433e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1406 7.0320777595043182e-03</internalNodes>
          <leafValues>
            1.1230288445949554e-01 -9.6612989902496338e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1407 -1.2954252306371927e-03</internalNodes>
          <leafValues>
            -3.1446114182472229e-01 3.3692277967929840e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1408 -1.4142822474241257e-02</internalNodes>
          <leafValues>
            2.9176706075668335e-01 -4.5446552336215973e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1409 7.3026036843657494e-03</internalNodes>
          <leafValues>
            -3.1705152243375778e-02 3.7504586577415466e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1410 -7.9911835491657257e-03</internalNodes>
          <leafValues>
            1.5132924914360046e-01 -6.7150302231311798e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1411 2.5522238574922085e-03</internalNodes>
          <leafValues>
            -6.3984692096710205e-02 1.7925706505775452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1412 -1.5815696679055691e-03</internalNodes>
          <leafValues>
            -1.5000921487808228e-01 6.1215531080961227e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1413 7.8890509903430939e-03</internalNodes>
          <leafValues>
            4.5857321470975876e-02 -2.4405156075954437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1414 6.9689720869064331e-02</internalNodes>
          <leafValues>
            -6.0957655310630798e-02 1.6130101680755615e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1415 -1.5801388770341873e-02</internalNodes>
          <leafValues>
            1.4723277091979980e-01 -8.5649415850639343e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1416 -1.1551382020115852e-02</internalNodes>
          <leafValues>
            1.4544996619224548e-01 -7.4215762317180634e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1417 -1.2942937901243567e-03</internalNodes>
          <leafValues>
            2.3267960548400879e-01 -5.1968529820442200e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1418 4.1480008512735367e-03</internalNodes>
          <leafValues>
            -4.3777313083410263e-02 2.0674316585063934e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1419 -3.4883409738540649e-02</internalNodes>
          <leafValues>
            -5.8127009868621826e-01 1.5816694125533104e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1420 1.5312222763895988e-02</internalNodes>
          <leafValues>
            -4.0524292737245560e-02 2.4346391856670380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1421 -1.0822541080415249e-02</internalNodes>
          <leafValues>
            -5.2819913625717163e-01 1.8836025148630142e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1422 4.0659983642399311e-03</internalNodes>
          <leafValues>
            -5.8700971305370331e-02 2.1151134371757507e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1014 -2.4989519268274307e-02</internalNodes>
          <leafValues>
            -3.3327680826187134e-01 3.0546458438038826e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1423 -1.9997828640043736e-03</internalNodes>
          <leafValues>
            -3.4016937017440796e-01 2.5097461417317390e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1424 -3.6677945172414184e-04</internalNodes>
          <leafValues>
            4.6425323933362961e-02 -1.7480570077896118e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1425 -7.2473138570785522e-02</internalNodes>
          <leafValues>
            -4.4128328561782837e-01 3.1785394996404648e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1426 2.2730538621544838e-03</internalNodes>
          <leafValues>
            -1.1033453047275543e-01 8.5632257163524628e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1427 3.1353915110230446e-03</internalNodes>
          <leafValues>
            -4.3348424136638641e-02 2.1285516023635864e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1428 -3.1218470539897680e-03</internalNodes>
          <leafValues>
            -3.1641551852226257e-01 3.3558242022991180e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1429 1.2982707470655441e-02</internalNodes>
          <leafValues>
            -4.2948056012392044e-02 2.3404586315155029e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1430 1.1514878273010254e-01</internalNodes>
          <leafValues>
            1.7484331503510475e-02 -6.3353049755096436e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1431 3.4359840356046334e-05</internalNodes>
          <leafValues>
            7.6368533074855804e-02 -1.3768129050731659e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1432 -1.1623950675129890e-02</internalNodes>
          <leafValues>
            -7.2903692722320557e-01 1.5192663297057152e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1433 -1.1755165643990040e-02</internalNodes>
          <leafValues>
            2.8650724887847900e-01 -3.9603054523468018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1434 -3.9864048361778259e-02</internalNodes>
          <leafValues>
            -5.4735058546066284e-01 2.1592343226075172e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1435 -2.2328943014144897e-02</internalNodes>
          <leafValues>
            -3.6518979072570801e-01 2.8917381539940834e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 476 -7.2612105868756771e-03</internalNodes>
          <leafValues>
            1.5574760735034943e-01 -6.7988775670528412e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1436 -1.4096917584538460e-03</internalNodes>
          <leafValues>
            1.2685345113277435e-01 -7.8187026083469391e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1437 2.5760913267731667e-03</internalNodes>
          <leafValues>
            1.5161109156906605e-02 -7.0716100931167603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 338 -5.7660057209432125e-03</internalNodes>
          <leafValues>
            1.6741417348384857e-01 -6.9703683257102966e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1270 1.8819910474121571e-03</internalNodes>
          <leafValues>
            4.3682590126991272e-02 -2.6866692304611206e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1438 -3.3066689968109131e-02</internalNodes>
          <leafValues>
            -3.4865760803222656e-01 2.8596911579370499e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1439 3.8999295793473721e-03</internalNodes>
          <leafValues>
            -6.7736729979515076e-02 1.5695597231388092e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1440 1.2776757590472698e-02</internalNodes>
          <leafValues>
            2.5420913472771645e-02 -4.3205362558364868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1441 -5.3207613527774811e-03</internalNodes>
          <leafValues>
            -2.3766003549098969e-01 4.0594108402729034e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1442 6.2303838785737753e-04</internalNodes>
          <leafValues>
            -6.9779783487319946e-02 1.5887017548084259e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1443 2.9195798560976982e-02</internalNodes>
          <leafValues>
            -3.6852665245532990e-02 2.7125900983810425e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1444 1.9414858892560005e-02</internalNodes>
          <leafValues>
            4.9352928996086121e-02 -2.0847076177597046e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1445 4.9388766288757324e-02</internalNodes>
          <leafValues>
            4.4575832784175873e-02 -2.2537362575531006e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1446 -3.7946909666061401e-02</internalNodes>
          <leafValues>
            -1.9948410987854004e-01 4.9558274447917938e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1447 1.8899265676736832e-02</internalNodes>
          <leafValues>
            -2.5341255590319633e-02 3.8112837076187134e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1448 -3.8049588911235332e-03</internalNodes>
          <leafValues>
            -1.7635037004947662e-01 5.5092029273509979e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1449 -2.5149360299110413e-02</internalNodes>
          <leafValues>
            2.1955192089080811e-01 -4.8509016633033752e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1450 -3.0420698225498199e-02</internalNodes>
          <leafValues>
            2.4962745606899261e-01 -3.8246836513280869e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1451 5.4084114730358124e-02</internalNodes>
          <leafValues>
            -1.0023594647645950e-01 9.3597516417503357e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1452 9.4235748052597046e-02</internalNodes>
          <leafValues>
            -3.4578904509544373e-02 2.8256961703300476e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1453 1.2273596227169037e-01</internalNodes>
          <leafValues>
            2.2439792752265930e-02 -5.6237822771072388e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1454 -4.2018197476863861e-02</internalNodes>
          <leafValues>
            -3.9906603097915649e-01 2.3239364847540855e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1455 -2.3266108706593513e-02</internalNodes>
          <leafValues>
            -7.1715158224105835e-01 1.0350269265472889e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1456 -6.4014913514256477e-03</internalNodes>
          <leafValues>
            9.7415819764137268e-02 -8.5409365594387054e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1197 3.0660205520689487e-03</internalNodes>
          <leafValues>
            -3.7989616394042969e-02 2.8451704978942871e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1457 6.7229829728603363e-03</internalNodes>
          <leafValues>
            -6.7475587129592896e-02 1.5826573967933655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1458 1.5827141760382801e-04</internalNodes>
          <leafValues>
            1.4518657326698303e-01 -7.9184390604496002e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1459 -6.5545186400413513e-02</internalNodes>
          <leafValues>
            1.7375254631042480e-01 -5.9469699859619141e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1460 -2.8046546503901482e-03</internalNodes>
          <leafValues>
            1.1823366582393646e-01 -1.1229178309440613e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1461 -1.7836196348071098e-02</internalNodes>
          <leafValues>
            -2.6519230008125305e-01 3.6987151950597763e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1462 1.7289714887738228e-02</internalNodes>
          <leafValues>
            -5.1038477569818497e-02 2.2775770723819733e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1463 -2.3498621303588152e-03</internalNodes>
          <leafValues>
            1.2908066809177399e-01 -7.8476645052433014e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1464 5.1694944500923157e-02</internalNodes>
          <leafValues>
            -3.2071843743324280e-02 2.5957626104354858e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1465 -1.9420699391048402e-04</internalNodes>
          <leafValues>
            5.7796005159616470e-02 -1.6567637026309967e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1466 -3.1954275909811258e-03</internalNodes>
          <leafValues>
            1.4707335829734802e-01 -6.6310331225395203e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1467 -2.8593454044312239e-03</internalNodes>
          <leafValues>
            1.0976217687129974e-01 -8.3461657166481018e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1468 3.8685632171109319e-04</internalNodes>
          <leafValues>
            -1.1050304025411606e-01 1.0285713523626328e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1055 1.0536083951592445e-02</internalNodes>
          <leafValues>
            -3.7475537508726120e-02 2.3355528712272644e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1469 8.0472659319639206e-03</internalNodes>
          <leafValues>
            -2.8639635071158409e-02 3.0715823173522949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1470 -1.0464569553732872e-02</internalNodes>
          <leafValues>
            3.6596164107322693e-01 -3.0446877703070641e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1471 -1.5757464570924640e-03</internalNodes>
          <leafValues>
            -2.9218798875808716e-01 3.2685212790966034e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1472 1.4984069857746363e-03</internalNodes>
          <leafValues>
            -7.1507595479488373e-02 1.3271301984786987e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1473 1.2815626338124275e-02</internalNodes>
          <leafValues>
            3.9499636739492416e-02 -2.6882940530776978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1474 3.9978888817131519e-03</internalNodes>
          <leafValues>
            -8.8539727032184601e-02 1.4892381429672241e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1475 -8.8414654601365328e-04</internalNodes>
          <leafValues>
            1.5410907566547394e-01 -5.8674536645412445e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1476 1.9034944474697113e-02</internalNodes>
          <leafValues>
            2.6446325704455376e-02 -3.3634778857231140e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1477 3.8466360419988632e-02</internalNodes>
          <leafValues>
            1.9740657880902290e-02 -4.2512357234954834e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1478 6.7084908485412598e-02</internalNodes>
          <leafValues>
            -9.0191669762134552e-02 1.0766644030809402e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1479 2.5076963007450104e-02</internalNodes>
          <leafValues>
            -3.2649397850036621e-02 3.1583184003829956e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1480 8.2564102485775948e-03</internalNodes>
          <leafValues>
            -1.1045904457569122e-01 1.3781705498695374e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1481 1.4613030478358269e-02</internalNodes>
          <leafValues>
            2.7529329061508179e-02 -3.7503153085708618e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1482 4.7702945768833160e-02</internalNodes>
          <leafValues>
            3.2739356160163879e-02 -2.8642785549163818e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1483 -2.7685889508575201e-03</internalNodes>
          <leafValues>
            1.4288197457790375e-01 -6.1895210295915604e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1484 -1.4523252844810486e-02</internalNodes>
          <leafValues>
            -3.4891572594642639e-01 2.7915574610233307e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1485 -2.4235334247350693e-02</internalNodes>
          <leafValues>
            -3.9748299121856689e-01 2.2818019613623619e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1486 -7.3280736804008484e-02</internalNodes>
          <leafValues>
            -5.3631401062011719e-01 1.8134037032723427e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1487 5.4755490273237228e-03</internalNodes>
          <leafValues>
            -4.2856026440858841e-02 2.2215004265308380e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1488 -3.7023443728685379e-02</internalNodes>
          <leafValues>
            -3.1485229730606079e-01 3.8333617150783539e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1489 2.3583560250699520e-03</internalNodes>
          <leafValues>
            4.6978961676359177e-02 -2.1133683621883392e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1490 -1.1275168508291245e-02</internalNodes>
          <leafValues>
            1.9320501387119293e-01 -5.0914920866489410e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 997 -1.1964135337620974e-03</internalNodes>
          <leafValues>
            -3.3436039090156555e-01 3.1302779912948608e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1491 -2.2568185813724995e-03</internalNodes>
          <leafValues>
            -3.3904847502708435e-01 3.2424792647361755e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1492 1.3796416111290455e-02</internalNodes>
          <leafValues>
            -6.6294372081756592e-02 1.4591242372989655e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1493 -3.5624347627162933e-02</internalNodes>
          <leafValues>
            2.3657839000225067e-01 -4.9420125782489777e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1494 6.5620671957731247e-03</internalNodes>
          <leafValues>
            3.1159278005361557e-02 -3.6830982565879822e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1495 5.8431020006537437e-03</internalNodes>
          <leafValues>
            -1.0341274738311768e-01 1.1422602832317352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1496 1.4077864587306976e-02</internalNodes>
          <leafValues>
            -1.0316060483455658e-01 9.6829660236835480e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1497 1.2732612900435925e-02</internalNodes>
          <leafValues>
            2.0004048943519592e-02 -4.7817873954772949e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1498 8.7216426618397236e-04</internalNodes>
          <leafValues>
            -6.5798200666904449e-02 1.6302677989006042e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1499 9.1508086770772934e-03</internalNodes>
          <leafValues>
            -4.1205879300832748e-02 2.4511609971523285e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1500 7.1906456723809242e-03</internalNodes>
          <leafValues>
            -6.2691472470760345e-02 1.5466193854808807e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1501 -2.5806806981563568e-02</internalNodes>
          <leafValues>
            -3.3047962188720703e-01 3.4416772425174713e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1502 -4.6770656481385231e-03</internalNodes>
          <leafValues>
            1.6549110412597656e-01 -6.1269123107194901e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1503 -1.7783176153898239e-03</internalNodes>
          <leafValues>
            2.5280252099037170e-01 -4.7453790903091431e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1504 -7.5991917401552200e-03</internalNodes>
          <leafValues>
            1.1341639608144760e-01 -8.6358249187469482e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1505 -1.7779529094696045e-02</internalNodes>
          <leafValues>
            -6.2721896171569824e-01 1.4731977134943008e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1506 -7.6632767915725708e-02</internalNodes>
          <leafValues>
            -6.4074569940567017e-01 1.3720051385462284e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1507 -5.9861816465854645e-02</internalNodes>
          <leafValues>
            -4.6255332231521606e-01 2.2079421207308769e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 985 7.6566683128476143e-03</internalNodes>
          <leafValues>
            -2.8443425893783569e-02 3.5085365176200867e-01</leafValues></_></weakClassifiers></_>
    <!-- stage 13 -->
    <_>
      <maxWeakCount>280</maxWeakCount>
      <stageThreshold>-7.6543843746185303e-01</stageThreshold>
      <weakClassifiers>
        <_>
          <internalNodes>
            0 -1 1508 2.1282159723341465e-03</internalNodes>
          <leafValues>
            4.7396588325500488e-01 7.3761767148971558e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1509 -1.9586043432354927e-02</internalNodes>
          <leafValues>
            2.6710242033004761e-01 -1.1544160544872284e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1510 4.1533494368195534e-03</internalNodes>
          <leafValues>
            -1.3632905483245850e-01 2.4367627501487732e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1511 9.2888101935386658e-02</internalNodes>
          <leafValues>
            -9.7468324005603790e-02 4.4933229684829712e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1512 -6.5722977742552757e-03</internalNodes>
          <leafValues>
            2.4542355537414551e-01 -1.3355122506618500e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1513 2.1080318838357925e-03</internalNodes>
          <leafValues>
            -2.7084013819694519e-01 8.3790436387062073e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1514 -5.2431775256991386e-03</internalNodes>
          <leafValues>
            2.5576290488243103e-01 -7.7401787042617798e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1515 6.6803969442844391e-02</internalNodes>
          <leafValues>
            2.4009626358747482e-02 -5.1380407810211182e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1516 1.1210883967578411e-03</internalNodes>
          <leafValues>
            -2.2431425750255585e-01 8.2985669374465942e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1517 2.7064299210906029e-03</internalNodes>
          <leafValues>
            -7.3548436164855957e-02 2.1688717603683472e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1518 2.0018998533487320e-02</internalNodes>
          <leafValues>
            -8.0082476139068604e-02 2.3938757181167603e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1519 2.5946106761693954e-02</internalNodes>
          <leafValues>
            -5.0220578908920288e-02 3.9242559671401978e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1520 -3.0724951066076756e-03</internalNodes>
          <leafValues>
            -3.2108181715011597e-01 5.6548107415437698e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1521 -7.0933215320110321e-03</internalNodes>
          <leafValues>
            8.0870434641838074e-02 -2.1396394073963165e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 602 6.4656725153326988e-03</internalNodes>
          <leafValues>
            -7.3647454380989075e-02 2.5982347130775452e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1522 2.1663736552000046e-02</internalNodes>
          <leafValues>
            -7.1901082992553711e-02 2.1994422376155853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1523 -7.1726441383361816e-02</internalNodes>
          <leafValues>
            -5.1625472307205200e-01 3.5120431333780289e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1524 -1.3577370904386044e-02</internalNodes>
          <leafValues>
            2.7040857076644897e-01 -6.5315984189510345e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 18 -4.0810136124491692e-03</internalNodes>
          <leafValues>
            2.8556534647941589e-01 -7.5138151645660400e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1525 1.1348821222782135e-02</internalNodes>
          <leafValues>
            5.2664440125226974e-02 -3.0954852700233459e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 584 7.4138003401458263e-03</internalNodes>
          <leafValues>
            -6.5195553004741669e-02 3.2450351119041443e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1526 -2.2466569207608700e-03</internalNodes>
          <leafValues>
            -2.7377256751060486e-01 6.8151839077472687e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1527 1.7164610326290131e-02</internalNodes>
          <leafValues>
            -3.9326328784227371e-02 4.3245503306388855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1528 -1.1961897835135460e-02</internalNodes>
          <leafValues>
            1.8615414202213287e-01 -8.3072565495967865e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1529 5.7188021019101143e-03</internalNodes>
          <leafValues>
            -6.0032755136489868e-02 3.0031546950340271e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1530 2.0311255939304829e-03</internalNodes>
          <leafValues>
            3.9611548185348511e-02 -3.9757695794105530e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1531 -3.2836753129959106e-01</internalNodes>
          <leafValues>
            -3.9414799213409424e-01 2.9968652874231339e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1532 5.0896883010864258e-02</internalNodes>
          <leafValues>
            2.9483014717698097e-02 -4.2691642045974731e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1533 -1.1957149952650070e-02</internalNodes>
          <leafValues>
            2.2246406972408295e-01 -6.4673848450183868e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1534 2.2440121974796057e-03</internalNodes>
          <leafValues>
            -1.0858154296875000e-01 1.6505327820777893e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1535 1.0203199926763773e-03</internalNodes>
          <leafValues>
            5.0324697047472000e-02 -2.9728516936302185e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1536 -2.0207392051815987e-02</internalNodes>
          <leafValues>
            1.5054488182067871e-01 -1.1220461130142212e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 70 5.9469733387231827e-03</internalNodes>
          <leafValues>
            -6.5823234617710114e-02 2.1929757297039032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1537 -4.2325720191001892e-02</internalNodes>
          <leafValues>
            3.4759676456451416e-01 -4.0677923709154129e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1538 -6.5522193908691406e-02</internalNodes>
          <leafValues>
            -3.9285421371459961e-01 4.8446159809827805e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1539 7.4413307011127472e-03</internalNodes>
          <leafValues>
            -6.3167601823806763e-02 2.0310789346694946e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1540 5.9800505638122559e-02</internalNodes>
          <leafValues>
            2.9859313741326332e-02 -5.5193918943405151e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1541 -3.2741969916969538e-03</internalNodes>
          <leafValues>
            7.8780308365821838e-02 -1.6602739691734314e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1542 -1.6763094812631607e-02</internalNodes>
          <leafValues>
            2.3216181993484497e-01 -6.6904634237289429e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1543 -1.6661470755934715e-02</internalNodes>
          <leafValues>
            -4.3852454423904419e-01 3.1866200268268585e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1544 1.8447760958224535e-03</internalNodes>
          <leafValues>
            2.9104599729180336e-02 -3.8689821958541870e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1545 -9.1714430600404739e-03</internalNodes>
          <leafValues>
            2.3238264024257660e-01 -5.0235655158758163e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1378 -2.1148439496755600e-02</internalNodes>
          <leafValues>
            3.9642986655235291e-01 -2.8829537332057953e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1546 -4.1721079498529434e-02</internalNodes>
          <leafValues>
            3.1897276639938354e-01 -3.2732475548982620e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1547 -2.2944989614188671e-03</internalNodes>
          <leafValues>
            2.3115526139736176e-01 -5.8164477348327637e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1548 -2.5480282492935658e-03</internalNodes>
          <leafValues>
            1.2510704994201660e-01 -1.0387085378170013e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1549 1.4434261247515678e-02</internalNodes>
          <leafValues>
            -5.0859451293945312e-02 2.8573510050773621e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1550 -3.0277166515588760e-03</internalNodes>
          <leafValues>
            -3.6537298560142517e-01 3.3598512411117554e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1551 3.1358405947685242e-02</internalNodes>
          <leafValues>
            -3.5047568380832672e-02 3.1259372830390930e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1552 1.1500788852572441e-02</internalNodes>
          <leafValues>
            -6.9874823093414307e-02 1.8788547813892365e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1553 1.6963230445981026e-02</internalNodes>
          <leafValues>
            -1.3956204056739807e-01 9.1602973639965057e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1554 9.6219331026077271e-02</internalNodes>
          <leafValues>
            2.7736732736229897e-02 -5.9876322746276855e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1555 1.7079648096114397e-03</internalNodes>
          <leafValues>
            3.3981963992118835e-02 -2.8818085789680481e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1556 1.4553795568645000e-02</internalNodes>
          <leafValues>
            -5.3412906825542450e-02 2.1062427759170532e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1557 -2.9835656750947237e-03</internalNodes>
          <leafValues>
            -4.1589725017547607e-01 3.1679891049861908e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1558 -7.3446258902549744e-03</internalNodes>
          <leafValues>
            2.3022663593292236e-01 -5.3009826689958572e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1558 1.0922759771347046e-02</internalNodes>
          <leafValues>
            -5.3089477121829987e-02 2.0922012627124786e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1559 1.7916873097419739e-02</internalNodes>
          <leafValues>
            3.2182358205318451e-02 -3.5264703631401062e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1547 1.9303174922242761e-03</internalNodes>
          <leafValues>
            -5.7421360164880753e-02 1.8537591397762299e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1560 -9.4564761966466904e-03</internalNodes>
          <leafValues>
            -2.7774778008460999e-01 4.3006781488656998e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1561 -2.9360376298427582e-02</internalNodes>
          <leafValues>
            -5.6698960065841675e-01 3.0349038541316986e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1562 -6.0977872461080551e-02</internalNodes>
          <leafValues>
            -5.2228599786758423e-01 1.8651664257049561e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1563 -5.8435089886188507e-03</internalNodes>
          <leafValues>
            -2.5666683912277222e-01 4.0673535317182541e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1564 -1.4610245823860168e-01</internalNodes>
          <leafValues>
            -2.9140785336494446e-01 3.7360008805990219e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1565 -9.0515866875648499e-02</internalNodes>
          <leafValues>
            -8.6238336563110352e-01 1.1682983487844467e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1566 -2.6802341453731060e-03</internalNodes>
          <leafValues>
            1.1157930642366409e-01 -1.0480894148349762e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1567 1.1918300297111273e-03</internalNodes>
          <leafValues>
            3.4260939806699753e-02 -3.1792792677879333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 113 -8.8696600869297981e-03</internalNodes>
          <leafValues>
            1.9913268089294434e-01 -5.7721354067325592e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1568 -5.3266715258359909e-03</internalNodes>
          <leafValues>
            1.8120715022087097e-01 -6.0617588460445404e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1569 -3.3064242452383041e-02</internalNodes>
          <leafValues>
            -4.5055201649665833e-01 3.3260971307754517e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1570 3.8049118593335152e-03</internalNodes>
          <leafValues>
            -6.8104855716228485e-02 1.7576265335083008e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1571 2.3392846342176199e-03</internalNodes>
          <leafValues>
            4.0706217288970947e-02 -2.7084779739379883e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1572 -6.5056476742029190e-03</internalNodes>
          <leafValues>
            -3.7474074959754944e-01 2.9771149158477783e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1573 -9.1086803004145622e-03</internalNodes>
          <leafValues>
            1.5287260711193085e-01 -6.9063954055309296e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1574 1.7177637666463852e-02</internalNodes>
          <leafValues>
            -4.7304108738899231e-02 2.6265382766723633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1575 1.7849434167146683e-02</internalNodes>
          <leafValues>
            3.7698686122894287e-02 -2.9717937111854553e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1576 -1.7810063436627388e-02</internalNodes>
          <leafValues>
            5.7152956724166870e-01 -2.3233627900481224e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1577 -8.3474293351173401e-03</internalNodes>
          <leafValues>
            1.2084484100341797e-01 -9.2765606939792633e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1578 -4.0524937212467194e-03</internalNodes>
          <leafValues>
            1.6944485902786255e-01 -6.6017463803291321e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1579 1.6303802840411663e-03</internalNodes>
          <leafValues>
            -7.4678793549537659e-02 1.5298955142498016e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1580 1.9656573235988617e-01</internalNodes>
          <leafValues>
            -3.1507089734077454e-02 3.5346624255180359e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1581 1.6550362110137939e-02</internalNodes>
          <leafValues>
            -1.0049200057983398e-01 1.4689595997333527e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1582 8.8139250874519348e-03</internalNodes>
          <leafValues>
            -5.0429098308086395e-02 2.3377113044261932e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 231 -4.2851432226598263e-03</internalNodes>
          <leafValues>
            1.9311530888080597e-01 -7.3670312762260437e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1583 -2.3654734250158072e-03</internalNodes>
          <leafValues>
            1.5501892566680908e-01 -7.1620874106884003e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1583 2.4169620592147112e-03</internalNodes>
          <leafValues>
            -6.3703015446662903e-02 1.6587989032268524e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1584 -5.9111610054969788e-02</internalNodes>
          <leafValues>
            3.7021493911743164e-01 -3.5796795040369034e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1585 -8.1619769334793091e-03</internalNodes>
          <leafValues>
            3.1681358814239502e-01 -3.3518642187118530e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1586 -1.4119027182459831e-03</internalNodes>
          <leafValues>
            -2.4266803264617920e-01 4.3644417077302933e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1587 -2.3770802654325962e-03</internalNodes>
          <leafValues>
            2.9066783189773560e-01 -3.7146836519241333e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1587 2.0482444670051336e-03</internalNodes>
          <leafValues>
            -4.0232397615909576e-02 2.5763416290283203e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1588 3.2281768508255482e-03</internalNodes>
          <leafValues>
            5.6159425526857376e-02 -2.0952732861042023e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1589 -2.7339281514286995e-02</internalNodes>
          <leafValues>
            -7.0019328594207764e-01 1.7919991165399551e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1590 -1.8366271397098899e-03</internalNodes>
          <leafValues>
            1.8344131112098694e-01 -6.1055392026901245e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1591 -1.1652453104034066e-03</internalNodes>
          <leafValues>
            1.5772952139377594e-01 -6.1264712363481522e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1592 -1.8739623483270407e-03</internalNodes>
          <leafValues>
            1.9113859534263611e-01 -4.7303970903158188e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1593 -3.8729719817638397e-02</internalNodes>
          <leafValues>
            1.2774623930454254e-01 -9.6523925662040710e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1594 1.3444572687149048e-02</internalNodes>
          <leafValues>
            -3.4383580088615417e-02 3.6313188076019287e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1595 6.6079886164516211e-04</internalNodes>
          <leafValues>
            -1.0037335008382797e-01 1.0899876058101654e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1596 6.7653967998921871e-03</internalNodes>
          <leafValues>
            2.1144509315490723e-02 -4.8568096756935120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1597 -1.1609649285674095e-02</internalNodes>
          <leafValues>
            3.9408397674560547e-01 -3.1284078955650330e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1598 -1.3360097073018551e-02</internalNodes>
          <leafValues>
            -2.9320940375328064e-01 5.7160921394824982e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1599 4.6288825571537018e-02</internalNodes>
          <leafValues>
            1.3990897685289383e-02 -6.3762110471725464e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1600 2.0276065915822983e-02</internalNodes>
          <leafValues>
            -3.9664842188358307e-02 2.6455169916152954e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1601 -4.3597631156444550e-03</internalNodes>
          <leafValues>
            1.5983232855796814e-01 -6.3772730529308319e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1602 1.3787738978862762e-02</internalNodes>
          <leafValues>
            -2.0789610221982002e-02 4.2511907219886780e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1603 6.8762794137001038e-02</internalNodes>
          <leafValues>
            2.0608564838767052e-02 -6.0359269380569458e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1604 -9.6007928252220154e-02</internalNodes>
          <leafValues>
            -4.0606743097305298e-01 2.4605553597211838e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1605 1.3002749765291810e-03</internalNodes>
          <leafValues>
            3.4820791333913803e-02 -3.5898661613464355e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1606 -1.3400057796388865e-03</internalNodes>
          <leafValues>
            -2.0179277658462524e-01 5.2025437355041504e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1607 -4.1668087244033813e-02</internalNodes>
          <leafValues>
            -4.1883635520935059e-01 2.5154573842883110e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1608 -5.1167109049856663e-03</internalNodes>
          <leafValues>
            2.6907971501350403e-01 -3.8396105170249939e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1609 -9.3930785078555346e-04</internalNodes>
          <leafValues>
            1.5697176754474640e-01 -6.1086811125278473e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 748 3.9763066917657852e-02</internalNodes>
          <leafValues>
            2.7439283207058907e-02 -3.6432859301567078e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1610 3.0867760069668293e-03</internalNodes>
          <leafValues>
            -4.9651257693767548e-02 1.9829507172107697e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1611 9.2254457995295525e-03</internalNodes>
          <leafValues>
            3.4751757979393005e-02 -2.7571794390678406e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1612 2.5732121430337429e-03</internalNodes>
          <leafValues>
            2.3938266560435295e-02 -3.7535583972930908e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1613 5.1768617704510689e-03</internalNodes>
          <leafValues>
            -5.9757236391305923e-02 1.6499270498752594e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1614 -1.0202225297689438e-02</internalNodes>
          <leafValues>
            3.0631804466247559e-01 -3.2891027629375458e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1615 4.7236150130629539e-03</internalNodes>
          <leafValues>
            2.4742068722844124e-02 -3.6064153909683228e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1616 -2.4101901799440384e-03</internalNodes>
          <leafValues>
            2.8396052122116089e-01 -3.3758498728275299e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1617 1.3161808252334595e-02</internalNodes>
          <leafValues>
            -3.6487858742475510e-02 2.3885993659496307e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1618 -4.6311356127262115e-03</internalNodes>
          <leafValues>
            1.7623127996921539e-01 -8.4793977439403534e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1619 3.5680003464221954e-02</internalNodes>
          <leafValues>
            -6.3020646572113037e-02 1.5992121398448944e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1620 1.1260092258453369e-02</internalNodes>
          <leafValues>
            2.6199236512184143e-02 -4.0053179860115051e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 401 1.7233551479876041e-03</internalNodes>
          <leafValues>
            -7.4038304388523102e-02 1.3014349341392517e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1621 -1.9732764922082424e-03</internalNodes>
          <leafValues>
            1.8193347752094269e-01 -6.0025516897439957e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1622 -3.0505985487252474e-03</internalNodes>
          <leafValues>
            1.5848429501056671e-01 -6.2103018164634705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1623 -1.3925246894359589e-02</internalNodes>
          <leafValues>
            1.6920198500156403e-01 -6.9534018635749817e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1624 3.1611528247594833e-03</internalNodes>
          <leafValues>
            -6.9459713995456696e-02 1.5328072011470795e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1625 -3.5450421273708344e-03</internalNodes>
          <leafValues>
            9.5927543938159943e-02 -1.0674184560775757e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1626 8.7003849446773529e-02</internalNodes>
          <leafValues>
            2.6473641395568848e-02 -3.9417672157287598e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1627 1.2392769567668438e-03</internalNodes>
          <leafValues>
            -7.5447104871273041e-02 1.2662661075592041e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1628 1.8221894279122353e-02</internalNodes>
          <leafValues>
            2.0728310570120811e-02 -4.6484813094139099e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1629 -4.2182775214314461e-03</internalNodes>
          <leafValues>
            1.0922534018754959e-01 -7.7569566667079926e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1630 -1.4480998739600182e-02</internalNodes>
          <leafValues>
            -4.0266838669776917e-01 2.9645290225744247e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1631 -3.0811764299869537e-03</internalNodes>
          <leafValues>
            -3.8242918252944946e-01 3.1033478677272797e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1632 -1.7598733305931091e-02</internalNodes>
          <leafValues>
            2.4560509622097015e-01 -4.3642319738864899e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1633 -3.8204429438337684e-04</internalNodes>
          <leafValues>
            1.3576230406761169e-01 -7.6288089156150818e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1634 -1.4875308610498905e-02</internalNodes>
          <leafValues>
            -2.9520490765571594e-01 3.3937364816665649e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1635 1.5532730612903833e-03</internalNodes>
          <leafValues>
            4.0108401328325272e-02 -2.9038196802139282e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1636 -9.3872889876365662e-02</internalNodes>
          <leafValues>
            2.6461821794509888e-01 -3.6876589059829712e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1637 2.1511223167181015e-03</internalNodes>
          <leafValues>
            -6.3378229737281799e-02 1.4388281106948853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1638 -1.8033940577879548e-03</internalNodes>
          <leafValues>
            1.3503770530223846e-01 -6.6071420907974243e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1639 9.0658338740468025e-04</internalNodes>
          <leafValues>
            -1.1461300402879715e-01 7.7363312244415283e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1640 6.7779766395688057e-03</internalNodes>
          <leafValues>
            3.3420138061046600e-02 -3.0958455801010132e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1641 -1.1892242357134819e-02</internalNodes>
          <leafValues>
            2.5937923789024353e-01 -3.4730520099401474e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1642 1.2090910226106644e-02</internalNodes>
          <leafValues>
            -4.6030342578887939e-02 1.9579221308231354e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1643 1.1482536792755127e-03</internalNodes>
          <leafValues>
            -6.1176054179668427e-02 1.7245747148990631e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1644 -1.6111012548208237e-02</internalNodes>
          <leafValues>
            -4.6007657051086426e-01 2.1926721557974815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1645 -2.5255911052227020e-02</internalNodes>
          <leafValues>
            1.3149042427539825e-01 -7.6331086456775665e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1646 1.2706414796411991e-02</internalNodes>
          <leafValues>
            -4.4156767427921295e-02 2.5046756863594055e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1647 9.4898752868175507e-03</internalNodes>
          <leafValues>
            -8.0203093588352203e-02 1.4027714729309082e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1648 -2.1294322796165943e-03</internalNodes>
          <leafValues>
            1.5771089494228363e-01 -6.1122193932533264e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1649 -4.3210491538047791e-02</internalNodes>
          <leafValues>
            -2.5817275047302246e-01 3.9225526154041290e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1650 6.3640892505645752e-02</internalNodes>
          <leafValues>
            -4.5200519263744354e-02 2.4743914604187012e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1651 5.1906877197325230e-03</internalNodes>
          <leafValues>
            -4.6874959021806717e-02 1.7738094925880432e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1652 2.1838256716728210e-01</internalNodes>
          <leafValues>
            2.1105127409100533e-02 -5.1501882076263428e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1653 -1.0909494012594223e-02</internalNodes>
          <leafValues>
            -4.5565900206565857e-01 1.6349112614989281e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1654 -2.1846510469913483e-02</internalNodes>
          <leafValues>
            2.7347296476364136e-01 -3.5572599619626999e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1655 4.8177288845181465e-03</internalNodes>
          <leafValues>
            -6.0329150408506393e-02 1.7953152954578400e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1656 -1.9089316483587027e-03</internalNodes>
          <leafValues>
            -2.0454843342304230e-01 4.7152038663625717e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1657 -2.2991080768406391e-03</internalNodes>
          <leafValues>
            -3.3736085891723633e-01 2.5216452777385712e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1658 3.5302851349115372e-02</internalNodes>
          <leafValues>
            2.5321073830127716e-02 -3.6703237891197205e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1659 2.4442728608846664e-02</internalNodes>
          <leafValues>
            -5.7388864457607269e-02 1.8846508860588074e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1660 1.1206440627574921e-02</internalNodes>
          <leafValues>
            -2.7638735249638557e-02 3.5336226224899292e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1661 2.6405781507492065e-01</internalNodes>
          <leafValues>
            1.5365988016128540e-02 -8.8177978992462158e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1662 2.2674221545457840e-03</internalNodes>
          <leafValues>
            2.3609209805727005e-02 -3.5796812176704407e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1663 1.5611585695296526e-03</internalNodes>
          <leafValues>
            -9.0721882879734039e-02 1.1882510781288147e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1664 1.5201802307274193e-04</internalNodes>
          <leafValues>
            1.1117415130138397e-01 -8.1168584525585175e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1665 -2.2689912468194962e-02</internalNodes>
          <leafValues>
            8.1923782825469971e-02 -1.4173679053783417e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1666 -3.5428095608949661e-02</internalNodes>
          <leafValues>
            -3.2549500465393066e-01 3.2598763704299927e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1667 -2.8606173582375050e-03</internalNodes>
          <leafValues>
            -2.5569924712181091e-01 3.9223965257406235e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1668 1.8420251086354256e-02</internalNodes>
          <leafValues>
            -1.8903566524386406e-02 6.0212022066116333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1669 -1.3011274859309196e-02</internalNodes>
          <leafValues>
            2.3016558587551117e-01 -3.9198841899633408e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1670 3.7598148919641972e-03</internalNodes>
          <leafValues>
            -9.2255763709545135e-02 1.2784299254417419e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1671 -1.0986041277647018e-01</internalNodes>
          <leafValues>
            4.1307511925697327e-01 -2.9703333973884583e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1672 -5.1051424816250801e-03</internalNodes>
          <leafValues>
            1.6189992427825928e-01 -5.8643534779548645e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1673 4.6383097767829895e-02</internalNodes>
          <leafValues>
            -3.8970407098531723e-02 2.7559667825698853e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1674 -3.1062580645084381e-02</internalNodes>
          <leafValues>
            -5.0765359401702881e-01 2.1301696076989174e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1675 3.1331032514572144e-02</internalNodes>
          <leafValues>
            -3.7734676152467728e-02 2.4601270258426666e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1676 -2.1672924049198627e-03</internalNodes>
          <leafValues>
            1.3049136102199554e-01 -8.9356817305088043e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1677 5.0173766911029816e-02</internalNodes>
          <leafValues>
            2.7809938415884972e-02 -4.2663758993148804e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1678 -3.0250161886215210e-01</internalNodes>
          <leafValues>
            -7.4225014448165894e-01 1.0031019337475300e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1679 2.5444146245718002e-02</internalNodes>
          <leafValues>
            8.5307061672210693e-03 -8.0971372127532959e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1680 -1.0812487453222275e-02</internalNodes>
          <leafValues>
            4.2832779884338379e-01 -2.5636449456214905e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1681 -2.2917552851140499e-03</internalNodes>
          <leafValues>
            -2.4935364723205566e-01 3.7294507026672363e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1682 1.9031597767025232e-03</internalNodes>
          <leafValues>
            -5.6789424270391464e-02 1.5716388821601868e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1683 1.6626703739166260e-01</internalNodes>
          <leafValues>
            1.6981190070509911e-02 -6.7731976509094238e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1684 -2.2538432385772467e-03</internalNodes>
          <leafValues>
            1.2762357294559479e-01 -8.3732478320598602e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1685 -4.5724987983703613e-02</internalNodes>
          <leafValues>
            -6.1549729108810425e-01 1.7673449590802193e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1686 -2.7976077981293201e-03</internalNodes>
          <leafValues>
            1.1582319438457489e-01 -7.3187984526157379e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 249 -3.2563260756433010e-03</internalNodes>
          <leafValues>
            -4.1875362396240234e-01 2.0710736513137817e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1687 7.2738234885036945e-03</internalNodes>
          <leafValues>
            -6.3428163528442383e-02 1.3576920330524445e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1688 -1.2395975179970264e-02</internalNodes>
          <leafValues>
            -3.0754619836807251e-01 2.9441218823194504e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1689 -8.3729508332908154e-04</internalNodes>
          <leafValues>
            1.0077681392431259e-01 -1.1278421431779861e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1690 1.4244076609611511e-01</internalNodes>
          <leafValues>
            -3.8326296955347061e-02 3.4306624531745911e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1691 -3.3230360597372055e-02</internalNodes>
          <leafValues>
            2.0835402607917786e-01 -5.7709883898496628e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 304 1.4259787276387215e-02</internalNodes>
          <leafValues>
            2.1309839561581612e-02 -5.8355778455734253e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1692 -1.3323716819286346e-02</internalNodes>
          <leafValues>
            2.8673580288887024e-01 -4.2442351579666138e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1693 -1.6034150030463934e-03</internalNodes>
          <leafValues>
            2.4053941667079926e-01 -4.6697694808244705e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1694 -8.9206971460953355e-04</internalNodes>
          <leafValues>
            1.7100606858730316e-01 -6.0698315501213074e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1695 -1.1426323093473911e-02</internalNodes>
          <leafValues>
            1.4124330878257751e-01 -7.3328293859958649e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1696 1.4331193640828133e-02</internalNodes>
          <leafValues>
            -3.7174571305513382e-02 2.7664569020271301e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1697 -1.3089522719383240e-02</internalNodes>
          <leafValues>
            2.7267783880233765e-01 -3.7191331386566162e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1698 1.4294721186161041e-02</internalNodes>
          <leafValues>
            2.3288710042834282e-02 -4.0225401520729065e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1699 3.6491900682449341e-02</internalNodes>
          <leafValues>
            2.9536429792642593e-02 -2.9378393292427063e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1700 -1.5809558331966400e-02</internalNodes>
          <leafValues>
            2.1425680816173553e-01 -4.8265025019645691e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1693 1.1285273358225822e-03</internalNodes>
          <leafValues>
            -4.8064138740301132e-02 1.8546684086322784e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 187 -1.2098631821572781e-02</internalNodes>
          <leafValues>
            2.3538631200790405e-01 -4.0154810994863510e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1701 -1.7624458670616150e-01</internalNodes>
          <leafValues>
            3.9911127090454102e-01 -2.0655045285820961e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1702 4.3316627852618694e-04</internalNodes>
          <leafValues>
            -9.4172455370426178e-02 1.0851784795522690e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1703 -4.1005007922649384e-02</internalNodes>
          <leafValues>
            -4.2249915003776550e-01 1.9724613055586815e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1704 -8.1902351230382919e-03</internalNodes>
          <leafValues>
            1.6005973517894745e-01 -5.3008999675512314e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1705 -7.5002178549766541e-02</internalNodes>
          <leafValues>
            -3.7931451201438904e-01 2.6502950116991997e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1706 3.0154925771057606e-03</internalNodes>
          <leafValues>
            -4.8240359872579575e-02 1.8727818131446838e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1707 -6.9002578966319561e-03</internalNodes>
          <leafValues>
            1.0929420590400696e-01 -7.5611248612403870e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1708 1.4626845950260758e-03</internalNodes>
          <leafValues>
            -5.9263415634632111e-02 1.6864708065986633e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1709 -5.9003454225603491e-05</internalNodes>
          <leafValues>
            -1.6102930903434753e-01 6.3462249934673309e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1710 -5.3059689700603485e-02</internalNodes>
          <leafValues>
            2.2935442626476288e-01 -5.0215914845466614e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1711 1.6979526728391647e-02</internalNodes>
          <leafValues>
            -7.5650788843631744e-02 1.5896150469779968e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1712 6.2378920614719391e-02</internalNodes>
          <leafValues>
            2.2241862490773201e-02 -4.8094809055328369e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1713 3.9288052357733250e-03</internalNodes>
          <leafValues>
            2.1870467811822891e-02 -4.3550637364387512e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1714 -1.0595215484499931e-02</internalNodes>
          <leafValues>
            -3.4109061956405640e-01 3.0176194384694099e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1715 -9.7172051668167114e-02</internalNodes>
          <leafValues>
            -4.2505732178688049e-01 2.2704714909195900e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1716 -1.7948115419130772e-04</internalNodes>
          <leafValues>
            -1.3051354885101318e-01 8.4661744534969330e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1717 8.8851049076765776e-04</internalNodes>
          <leafValues>
            3.1057586893439293e-02 -2.8452977538108826e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1718 -6.0342065989971161e-04</internalNodes>
          <leafValues>
            -1.6567859053611755e-01 5.6693304330110550e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1719 -7.6856464147567749e-02</internalNodes>
          <leafValues>
            -5.9889197349548340e-01 1.8262540921568871e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1720 -3.7240320816636086e-03</internalNodes>
          <leafValues>
            9.3078337609767914e-02 -1.1957115679979324e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1721 5.6950092315673828e-02</internalNodes>
          <leafValues>
            2.2213488817214966e-02 -4.4821295142173767e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1722 2.1011303178966045e-03</internalNodes>
          <leafValues>
            -6.1888009309768677e-02 1.6011573374271393e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1723 -1.5267029404640198e-01</internalNodes>
          <leafValues>
            -4.4476833939552307e-01 1.9701763987541199e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1724 -1.5044201165437698e-02</internalNodes>
          <leafValues>
            1.7228974401950836e-01 -5.2290227264165878e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1725 -1.1841226369142532e-02</internalNodes>
          <leafValues>
            -4.2795622348785400e-01 2.3725887760519981e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1726 -7.7552525326609612e-03</internalNodes>
          <leafValues>
            1.7310403287410736e-01 -5.1574710756540298e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1727 3.8030976429581642e-03</internalNodes>
          <leafValues>
            -5.1513053476810455e-02 1.6542623937129974e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1728 -4.1643157601356506e-03</internalNodes>
          <leafValues>
            2.5550475716590881e-01 -4.1768789291381836e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1729 8.6657833307981491e-03</internalNodes>
          <leafValues>
            3.8090165704488754e-02 -2.3542326688766479e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1730 -4.6858746558427811e-02</internalNodes>
          <leafValues>
            -5.2692657709121704e-01 1.7098516225814819e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1731 2.2854137420654297e-01</internalNodes>
          <leafValues>
            1.6025925055146217e-02 -4.9999791383743286e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 744 -1.9140794873237610e-02</internalNodes>
          <leafValues>
            1.7555002868175507e-01 -4.6185385435819626e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1732 -8.3205606788396835e-03</internalNodes>
          <leafValues>
            -4.3367680907249451e-01 1.9802583381533623e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1733 2.2061632573604584e-01</internalNodes>
          <leafValues>
            1.5769196674227715e-02 -5.6841218471527100e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1734 -2.6548057794570923e-01</internalNodes>
          <leafValues>
            2.7694141864776611e-01 -3.3205948770046234e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1735 1.6509579727426171e-03</internalNodes>
          <leafValues>
            -8.3664119243621826e-02 1.0477717965841293e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1736 -4.9649868160486221e-03</internalNodes>
          <leafValues>
            -5.1117908954620361e-01 2.2230122238397598e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1737 7.1480020880699158e-02</internalNodes>
          <leafValues>
            2.7819089591503143e-02 -3.5059097409248352e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1738 -7.4393138289451599e-02</internalNodes>
          <leafValues>
            1.0855604708194733e-01 -1.0512626916170120e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1739 -4.7021672129631042e-02</internalNodes>
          <leafValues>
            2.7030146121978760e-01 -3.8680575788021088e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1740 2.7186015620827675e-02</internalNodes>
          <leafValues>
            -6.8990200757980347e-02 1.3810820877552032e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1741 5.6650303304195404e-03</internalNodes>
          <leafValues>
            -6.0434054583311081e-02 1.5475164353847504e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 220 -8.5311233997344971e-03</internalNodes>
          <leafValues>
            1.3977932929992676e-01 -6.7119456827640533e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 846 1.9817180000245571e-03</internalNodes>
          <leafValues>
            -5.7712763547897339e-02 1.7946042120456696e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1742 1.7357870936393738e-02</internalNodes>
          <leafValues>
            -2.5718647986650467e-02 3.5378187894821167e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1743 9.2147095128893852e-03</internalNodes>
          <leafValues>
            -6.3373491168022156e-02 1.4865195751190186e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1744 -3.4222275018692017e-02</internalNodes>
          <leafValues>
            -4.4209051132202148e-01 2.5249758735299110e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1745 -2.0408919081091881e-03</internalNodes>
          <leafValues>
            -3.1364622712135315e-01 2.6721427217125893e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1746 -2.2417236119508743e-02</internalNodes>
          <leafValues>
            1.1108280718326569e-01 -9.2057511210441589e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1747 3.3333816099911928e-03</internalNodes>
          <leafValues>
            -2.2004306316375732e-02 4.0640532970428467e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1748 -1.7351560294628143e-02</internalNodes>
          <leafValues>
            -6.5961086750030518e-01 1.6680153086781502e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1749 6.4983181655406952e-03</internalNodes>
          <leafValues>
            -6.0242626816034317e-02 1.5895700454711914e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1750 -7.2383284568786621e-03</internalNodes>
          <leafValues>
            1.4784906804561615e-01 -5.9747792780399323e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1751 1.9001989858224988e-03</internalNodes>
          <leafValues>
            2.2978464141488075e-02 -4.2296943068504333e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1752 -5.9926329413428903e-04</internalNodes>
          <leafValues>
            1.4440517127513885e-01 -6.9558851420879364e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1753 5.8320611715316772e-03</internalNodes>
          <leafValues>
            -4.4093247503042221e-02 2.1385419368743896e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1754 4.3202582746744156e-03</internalNodes>
          <leafValues>
            3.8682129234075546e-02 -2.6576903462409973e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1755 4.6487413346767426e-02</internalNodes>
          <leafValues>
            1.7725346609950066e-02 -6.1543917655944824e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1756 -3.0378378927707672e-02</internalNodes>
          <leafValues>
            3.3208575844764709e-01 -2.9128437861800194e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 619 -3.7732240743935108e-03</internalNodes>
          <leafValues>
            1.6495393216609955e-01 -5.5879835039377213e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1757 -1.6224572900682688e-03</internalNodes>
          <leafValues>
            -3.0296823382377625e-01 2.8097363188862801e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1758 -6.2059448100626469e-03</internalNodes>
          <leafValues>
            2.2211721539497375e-01 -3.7316352128982544e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1759 1.2836853973567486e-02</internalNodes>
          <leafValues>
            -4.5146010816097260e-02 2.0258848369121552e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1760 1.2437829747796059e-02</internalNodes>
          <leafValues>
            -3.3857744187116623e-02 2.3872989416122437e-01</leafValues></_>
        <_>
          <internalNodes>
            0 -1 184 -4.2940471321344376e-03</internalNodes>
          <leafValues>
            2.5382840633392334e-01 -3.1271353363990784e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1761 -1.3006275892257690e-01</internalNodes>
          <leafValues>
            -6.6169369220733643e-01 1.3335186988115311e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1762 -1.0689824121072888e-03</internalNodes>
          <leafValues>
            -2.4713520705699921e-01 3.6053214222192764e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1763 3.2188845798373222e-03</internalNodes>
          <leafValues>
            -9.3861527740955353e-02 8.9452750980854034e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 1764 -1.6217622905969620e-02</internalNodes>
          <leafValues>
            -3.7503904104232788e-01 2.6221308857202530e-02</leafValues></_>
        <_>
          <internalNodes>
            0 -1 59 -2.7707838453352451e-03</internalNodes>
          <leafValues>
            -3.6162120103836060e-01 2.2625302895903587e-02</leafValues></_></weakClassifiers></_></stages>
  <features>
    <_>
      <rects>
        <_>
          5 7 28 8 -1.</_>
        <_>
          5 9 28 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 10 9 3 2.</_>
        <_>
          9 8 9 3 -1.</_>
        <_>
          1 12 9 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 10 8 4 -1.</_>
        <_>
          34 10 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 17 4 -1.</_>
        <_>
          11 12 17 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 30 3 2.</_>
        <_>
          7 1 30 3 -1.</_>
        <_>
          1 1 30 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 28 8 -1.</_>
        <_>
          6 8 28 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 28 9 -1.</_>
        <_>
          6 8 28 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 2 4 -1.</_>
        <_>
          20 10 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 4 3 -1.</_>
        <_>
          28 9 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 15 6 -1.</_>
        <_>
          11 4 15 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 16 4 -1.</_>
        <_>
          11 13 16 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 26 8 -1.</_>
        <_>
          6 10 26 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 14 18 1 2.</_>
        <_>
          16 12 18 1 -1.</_>
        <_>
          4 12 18 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 2 4 -1.</_>
        <_>
          0 12 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 1 2 14 -1.</_>
        <_>
          36 8 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 31 9 -1.</_>
        <_>
          4 8 31 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 26 2 -1.</_>
        <_>
          12 13 13 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 10 10 5 2.</_>
        <_>
          28 10 10 5 -1.</_>
        <_>
          20 10 10 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 1 4 -1.</_>
        <_>
          28 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 2 4 -1.</_>
        <_>
          28 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 4 4 -1.</_>
        <_>
          9 8 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 3 13 4 -1.</_>
        <_>
          13 4 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 3 4 -1.</_>
        <_>
          27 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 3 4 -1.</_>
        <_>
          9 8 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 9 4 6 -1.</_>
        <_>
          17 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 6 5 -1.</_>
        <_>
          4 9 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 7 3 3 -1.</_>
        <_>
          30 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 7 14 3 -1.</_>
        <_>
          4 8 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 8 3 4 -1.</_>
        <_>
          12 9 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 6 27 3 -1.</_>
        <_>
          3 7 27 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 16 2 -1.</_>
        <_>
          14 14 8 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 30 12 -1.</_>
        <_>
          4 5 30 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 15 3 -1.</_>
        <_>
          12 13 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 11 3 -1.</_>
        <_>
          13 12 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 12 5 -1.</_>
        <_>
          32 10 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 8 2 -1.</_>
        <_>
          4 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 24 7 -1.</_>
        <_>
          19 8 12 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 6 5 -1.</_>
        <_>
          8 6 2 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 6 30 8 -1.</_>
        <_>
          3 8 30 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 21 9 -1.</_>
        <_>
          12 8 21 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 9 3 -1.</_>
        <_>
          31 10 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 10 26 5 -1.</_>
        <_>
          18 10 13 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 11 3 -1.</_>
        <_>
          13 4 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 4 3 -1.</_>
        <_>
          29 9 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 10 2 5 -1.</_>
        <_>
          21 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 6 5 -1.</_>
        <_>
          19 10 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 5 3 -1.</_>
        <_>
          9 7 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 8 3 4 -1.</_>
        <_>
          29 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 5 12 3 2.</_>
        <_>
          25 12 12 3 -1.</_>
        <_>
          1 12 12 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 8 13 1 2.</_>
        <_>
          21 7 13 1 -1.</_>
        <_>
          19 9 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 12 12 -1.</_>
        <_>
          0 3 6 6 2.</_>
        <_>
          6 9 6 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 6 13 3 -1.</_>
        <_>
          19 7 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 10 11 2 2.</_>
        <_>
          26 13 11 2 -1.</_>
        <_>
          22 7 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 4 5 -1.</_>
        <_>
          27 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 5 3 -1.</_>
        <_>
          16 6 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 26 2 -1.</_>
        <_>
          12 6 13 1 2.</_>
        <_>
          25 7 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 21 2 2.</_>
        <_>
          0 3 21 2 -1.</_>
        <_>
          10 3 21 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 18 5 2.</_>
        <_>
          2 0 18 5 -1.</_>
        <_>
          20 0 18 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 4 4 -1.</_>
        <_>
          27 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 2 5 -1.</_>
        <_>
          22 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 4 1 -1.</_>
        <_>
          8 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 2 4 -1.</_>
        <_>
          22 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 4 2 -1.</_>
        <_>
          8 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 4 -1.</_>
        <_>
          19 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 12 3 2.</_>
        <_>
          2 8 12 3 -1.</_>
        <_>
          2 12 12 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 6 4 3 -1.</_>
        <_>
          27 7 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 12 19 3 -1.</_>
        <_>
          4 13 19 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 24 1 2.</_>
        <_>
          6 8 24 1 -1.</_>
        <_>
          14 14 24 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 8 3 -1.</_>
        <_>
          4 11 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 15 1 2.</_>
        <_>
          8 11 15 1 -1.</_>
        <_>
          16 11 15 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 3 4 -1.</_>
        <_>
          29 8 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 10 20 3 -1.</_>
        <_>
          23 10 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 15 9 -1.</_>
        <_>
          4 9 15 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 3 27 12 -1.</_>
        <_>
          5 7 27 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 28 2 2.</_>
        <_>
          7 6 28 2 -1.</_>
        <_>
          5 6 28 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 23 3 -1.</_>
        <_>
          13 13 23 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 4 6 -1.</_>
        <_>
          22 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 5 8 8 -1.</_>
        <_>
          30 5 4 4 2.</_>
        <_>
          34 9 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 6 1 -1.</_>
        <_>
          10 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 4 6 -1.</_>
        <_>
          16 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 4 -1.</_>
        <_>
          9 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 3 -1.</_>
        <_>
          9 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 2 6 -1.</_>
        <_>
          16 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 4 3 -1.</_>
        <_>
          17 4 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 12 3 -1.</_>
        <_>
          13 5 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 2 4 -1.</_>
        <_>
          20 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 2 14 -1.</_>
        <_>
          0 7 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 4 2 -1.</_>
        <_>
          20 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 9 3 -1.</_>
        <_>
          13 13 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 16 2 -1.</_>
        <_>
          6 10 8 1 2.</_>
        <_>
          14 11 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 5 4 2 -1.</_>
        <_>
          23 5 2 1 2.</_>
        <_>
          25 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 3 9 3 -1.</_>
        <_>
          25 4 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 4 -1.</_>
        <_>
          8 10 2 2 2.</_>
        <_>
          10 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 2 2 -1.</_>
        <_>
          12 10 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 0 7 3 -1.</_>
        <_>
          28 4 7 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 30 2 -1.</_>
        <_>
          8 12 15 1 2.</_>
        <_>
          23 13 15 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 3 6 3 -1.</_>
        <_>
          31 4 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 5 -1.</_>
        <_>
          19 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 11 4 2 -1.</_>
        <_>
          28 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 4 5 -1.</_>
        <_>
          28 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 27 3 2.</_>
        <_>
          6 2 27 3 -1.</_>
        <_>
          6 12 27 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 26 4 -1.</_>
        <_>
          7 10 26 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 11 10 3 -1.</_>
        <_>
          18 5 10 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 6 2 -1.</_>
        <_>
          7 11 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 4 -1.</_>
        <_>
          10 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 11 4 4 -1.</_>
        <_>
          22 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 3 2 3 -1.</_>
        <_>
          19 4 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 9 6 2 -1.</_>
        <_>
          35 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 13 6 -1.</_>
        <_>
          1 11 13 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 6 6 -1.</_>
        <_>
          0 5 3 3 2.</_>
        <_>
          3 8 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 3 4 -1.</_>
        <_>
          9 7 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 4 7 1 2.</_>
        <_>
          6 0 7 1 -1.</_>
        <_>
          30 0 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 2 -1.</_>
        <_>
          15 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 8 2 3 -1.</_>
        <_>
          30 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 7 19 3 -1.</_>
        <_>
          13 8 19 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 12 7 3 -1.</_>
        <_>
          29 12 7 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 1 10 3 -1.</_>
        <_>
          24 2 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 11 21 4 -1.</_>
        <_>
          13 12 21 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 22 2 -1.</_>
        <_>
          0 7 22 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 3 3 -1.</_>
        <_>
          11 9 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 4 4 4 -1.</_>
        <_>
          5 5 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 8 8 2 -1.</_>
        <_>
          4 8 4 1 2.</_>
        <_>
          8 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 2 11 6 -1.</_>
        <_>
          2 5 11 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 1 15 8 -1.</_>
        <_>
          11 5 15 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 14 32 1 -1.</_>
        <_>
          3 12 32 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 27 4 -1.</_>
        <_>
          5 7 27 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 8 3 -1.</_>
        <_>
          4 10 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 4 1 11 2.</_>
        <_>
          37 0 1 11 -1.</_>
        <_>
          37 0 1 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 10 2 -1.</_>
        <_>
          7 13 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 3 3 -1.</_>
        <_>
          29 9 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 9 4 6 -1.</_>
        <_>
          19 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 3 3 -1.</_>
        <_>
          10 9 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 8 4 2 -1.</_>
        <_>
          11 8 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 9 4 4 -1.</_>
        <_>
          19 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 15 1 2.</_>
        <_>
          12 6 15 1 -1.</_>
        <_>
          12 12 15 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 12 2 2.</_>
        <_>
          24 5 12 2 -1.</_>
        <_>
          6 5 12 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 3 3 -1.</_>
        <_>
          29 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 3 5 -1.</_>
        <_>
          28 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 4 3 -1.</_>
        <_>
          28 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 2 4 -1.</_>
        <_>
          17 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 9 6 4 -1.</_>
        <_>
          35 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 1 21 1 -1.</_>
        <_>
          14 9 21 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 8 6 -1.</_>
        <_>
          17 9 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 34 9 -1.</_>
        <_>
          2 9 34 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 22 3 -1.</_>
        <_>
          5 7 22 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 8 2 -1.</_>
        <_>
          33 14 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 16 4 -1.</_>
        <_>
          8 11 8 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 8 3 -1.</_>
        <_>
          6 7 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 4 3 -1.</_>
        <_>
          8 7 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 11 4 3 -1.</_>
        <_>
          27 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 9 3 -1.</_>
        <_>
          16 12 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 20 2 -1.</_>
        <_>
          16 4 10 1 2.</_>
        <_>
          26 5 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 6 2 -1.</_>
        <_>
          22 4 3 1 2.</_>
        <_>
          25 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 12 3 -1.</_>
        <_>
          14 13 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 10 2 4 -1.</_>
        <_>
          24 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 8 2 -1.</_>
        <_>
          6 5 4 1 2.</_>
        <_>
          10 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 4 2 -1.</_>
        <_>
          27 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 6 6 -1.</_>
        <_>
          21 9 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 15 3 -1.</_>
        <_>
          19 8 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 4 5 -1.</_>
        <_>
          21 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 10 14 5 -1.</_>
        <_>
          31 10 7 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 9 3 -1.</_>
        <_>
          8 11 9 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 2 2 -1.</_>
        <_>
          0 0 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 6 4 -1.</_>
        <_>
          3 8 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 5 -1.</_>
        <_>
          9 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 0 5 6 -1.</_>
        <_>
          33 0 5 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 7 4 3 -1.</_>
        <_>
          8 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 11 5 3 2.</_>
        <_>
          3 10 5 3 -1.</_>
        <_>
          29 10 5 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 4 1 -1.</_>
        <_>
          1 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 3 3 -1.</_>
        <_>
          14 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 2 4 -1.</_>
        <_>
          21 9 1 2 2.</_>
        <_>
          22 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 22 2 -1.</_>
        <_>
          11 11 11 1 2.</_>
        <_>
          22 12 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 3 2 2.</_>
        <_>
          12 7 3 2 -1.</_>
        <_>
          24 7 3 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 6 2 -1.</_>
        <_>
          4 10 3 1 2.</_>
        <_>
          7 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 9 8 1 -1.</_>
        <_>
          25 14 8 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 8 2 -1.</_>
        <_>
          4 10 4 1 2.</_>
        <_>
          8 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 3 2 -1.</_>
        <_>
          8 9 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 9 4 6 -1.</_>
        <_>
          20 9 2 3 2.</_>
        <_>
          22 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 4 2 -1.</_>
        <_>
          11 4 2 1 2.</_>
        <_>
          13 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 2 4 -1.</_>
        <_>
          14 10 1 2 2.</_>
        <_>
          15 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 24 4 -1.</_>
        <_>
          3 11 24 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 29 3 2.</_>
        <_>
          4 2 29 3 -1.</_>
        <_>
          0 12 29 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 10 2 -1.</_>
        <_>
          0 8 5 1 2.</_>
        <_>
          5 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 3 2 -1.</_>
        <_>
          7 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 4 4 2 -1.</_>
        <_>
          27 4 2 1 2.</_>
        <_>
          29 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 2 5 2.</_>
        <_>
          36 6 2 5 -1.</_>
        <_>
          2 6 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 3 22 2 -1.</_>
        <_>
          14 3 11 1 2.</_>
        <_>
          25 4 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 4 4 3 -1.</_>
        <_>
          17 5 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 7 8 -1.</_>
        <_>
          15 2 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 2 4 -1.</_>
        <_>
          21 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 14 3 2.</_>
        <_>
          23 7 14 3 -1.</_>
        <_>
          1 7 14 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 11 6 1 -1.</_>
        <_>
          26 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 3 3 -1.</_>
        <_>
          29 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 7 4 8 -1.</_>
        <_>
          0 11 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 11 2 -1.</_>
        <_>
          12 12 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 2 2 -1.</_>
        <_>
          17 10 1 1 2.</_>
        <_>
          18 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 22 1 2.</_>
        <_>
          5 14 22 1 -1.</_>
        <_>
          5 14 22 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 4 4 -1.</_>
        <_>
          11 8 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 4 8 10 -1.</_>
        <_>
          0 4 4 5 2.</_>
        <_>
          4 9 4 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 10 2 -1.</_>
        <_>
          21 10 5 1 2.</_>
        <_>
          26 11 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 4 5 -1.</_>
        <_>
          18 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 4 4 -1.</_>
        <_>
          18 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 21 1 2.</_>
        <_>
          4 13 21 1 -1.</_>
        <_>
          8 3 21 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 10 9 4 2.</_>
        <_>
          23 10 9 4 -1.</_>
        <_>
          27 10 9 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 13 7 1 2.</_>
        <_>
          18 10 7 1 -1.</_>
        <_>
          18 10 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 7 4 2.</_>
        <_>
          1 10 7 4 -1.</_>
        <_>
          29 10 7 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 11 3 -1.</_>
        <_>
          14 13 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 3 5 -1.</_>
        <_>
          9 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 2 2 -1.</_>
        <_>
          1 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 5 4 2 -1.</_>
        <_>
          0 13 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 11 6 1 -1.</_>
        <_>
          29 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 4 3 -1.</_>
        <_>
          10 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 2 4 -1.</_>
        <_>
          14 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 4 5 -1.</_>
        <_>
          30 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 6 12 1 -1.</_>
        <_>
          23 6 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 6 3 -1.</_>
        <_>
          16 11 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 9 3 -1.</_>
        <_>
          14 13 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 6 3 -1.</_>
        <_>
          9 6 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 5 13 9 -1.</_>
        <_>
          4 8 13 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 4 3 -1.</_>
        <_>
          22 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 6 5 -1.</_>
        <_>
          10 9 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 4 5 -1.</_>
        <_>
          8 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 10 4 -1.</_>
        <_>
          33 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 4 5 -1.</_>
        <_>
          16 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 1 4 2.</_>
        <_>
          20 8 1 4 -1.</_>
        <_>
          34 8 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 6 5 9 -1.</_>
        <_>
          26 9 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 7 6 4 -1.</_>
        <_>
          26 8 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 4 12 2 -1.</_>
        <_>
          26 8 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 11 2 2.</_>
        <_>
          5 9 11 2 -1.</_>
        <_>
          27 9 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 9 2 -1.</_>
        <_>
          12 10 9 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 4 2 -1.</_>
        <_>
          12 8 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 10 4 4 -1.</_>
        <_>
          8 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 20 2 -1.</_>
        <_>
          15 11 10 1 2.</_>
        <_>
          25 12 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 9 3 -1.</_>
        <_>
          13 12 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 10 4 -1.</_>
        <_>
          5 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 3 1 -1.</_>
        <_>
          15 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 2 4 -1.</_>
        <_>
          15 11 1 2 2.</_>
        <_>
          16 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 3 3 -1.</_>
        <_>
          15 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 3 3 -1.</_>
        <_>
          28 10 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 9 24 3 2.</_>
        <_>
          10 6 24 3 -1.</_>
        <_>
          8 12 24 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 12 6 -1.</_>
        <_>
          32 12 6 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 27 3 2.</_>
        <_>
          10 2 27 3 -1.</_>
        <_>
          10 2 27 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 6 8 4 -1.</_>
        <_>
          1 6 4 2 2.</_>
        <_>
          5 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 4 6 -1.</_>
        <_>
          27 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 2 5 -1.</_>
        <_>
          15 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 7 2 -1.</_>
        <_>
          17 12 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 32 2 -1.</_>
        <_>
          1 12 16 1 2.</_>
        <_>
          17 13 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 13 16 2 -1.</_>
        <_>
          12 6 16 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 7 3 -1.</_>
        <_>
          5 8 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 4 2 -1.</_>
        <_>
          18 10 2 1 2.</_>
        <_>
          20 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 6 2 -1.</_>
        <_>
          11 4 3 1 2.</_>
        <_>
          14 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 34 3 -1.</_>
        <_>
          1 8 34 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 12 32 2 -1.</_>
        <_>
          4 12 16 1 2.</_>
        <_>
          20 13 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 5 6 2 -1.</_>
        <_>
          21 5 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 5 4 5 -1.</_>
        <_>
          28 6 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 26 3 -1.</_>
        <_>
          5 7 26 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 8 4 6 -1.</_>
        <_>
          26 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 4 12 2 -1.</_>
        <_>
          7 4 6 1 2.</_>
        <_>
          13 5 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 10 6 3 -1.</_>
        <_>
          35 10 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 5 3 -1.</_>
        <_>
          25 12 5 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 5 3 -1.</_>
        <_>
          17 4 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 3 3 -1.</_>
        <_>
          17 9 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 8 10 2 -1.</_>
        <_>
          33 8 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 3 9 -1.</_>
        <_>
          16 4 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          36 12 2 1 -1.</_>
        <_>
          36 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 8 6 6 -1.</_>
        <_>
          3 8 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 4 5 3 -1.</_>
        <_>
          17 5 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 7 3 -1.</_>
        <_>
          17 6 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 12 2 -1.</_>
        <_>
          26 8 6 1 2.</_>
        <_>
          32 9 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 10 2 -1.</_>
        <_>
          27 8 5 1 2.</_>
        <_>
          32 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 11 2 3 -1.</_>
        <_>
          37 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 8 3 -1.</_>
        <_>
          4 7 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 4 4 -1.</_>
        <_>
          21 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 2 3 4 -1.</_>
        <_>
          23 2 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 27 8 -1.</_>
        <_>
          5 8 27 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 6 2 -1.</_>
        <_>
          5 11 3 1 2.</_>
        <_>
          8 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 6 3 -1.</_>
        <_>
          7 6 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 4 2 2 -1.</_>
        <_>
          25 4 1 1 2.</_>
        <_>
          26 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 28 7 2.</_>
        <_>
          2 3 28 7 -1.</_>
        <_>
          6 3 28 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 10 4 -1.</_>
        <_>
          0 13 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 1 4 2.</_>
        <_>
          5 10 1 4 -1.</_>
        <_>
          9 10 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 16 6 2.</_>
        <_>
          22 1 16 6 -1.</_>
        <_>
          0 1 16 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 4 -1.</_>
        <_>
          18 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 7 2 2 -1.</_>
        <_>
          33 7 1 1 2.</_>
        <_>
          34 8 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 4 4 -1.</_>
        <_>
          18 8 2 2 2.</_>
        <_>
          20 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 10 2 2.</_>
        <_>
          24 9 10 2 -1.</_>
        <_>
          10 9 10 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 22 1 -1.</_>
        <_>
          5 14 22 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 10 4 -1.</_>
        <_>
          28 13 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 5 2 9 2.</_>
        <_>
          36 4 2 9 -1.</_>
        <_>
          0 6 2 9 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 6 2 8 2.</_>
        <_>
          36 5 2 8 -1.</_>
        <_>
          0 7 2 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 2 -1.</_>
        <_>
          1 14 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 4 6 -1.</_>
        <_>
          6 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 6 5 4 -1.</_>
        <_>
          29 7 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 5 3 3 -1.</_>
        <_>
          25 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 14 12 1 2.</_>
        <_>
          6 12 12 1 -1.</_>
        <_>
          20 12 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 7 4 4 -1.</_>
        <_>
          28 8 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 14 6 -1.</_>
        <_>
          7 9 7 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 4 6 -1.</_>
        <_>
          23 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 7 1 8 -1.</_>
        <_>
          37 0 1 8 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 13 9 1 2.</_>
        <_>
          24 8 9 1 -1.</_>
        <_>
          4 8 9 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 4 2 -1.</_>
        <_>
          9 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 30 9 -1.</_>
        <_>
          4 9 30 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 30 6 -1.</_>
        <_>
          10 8 15 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 8 2 5 -1.</_>
        <_>
          31 8 2 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 3 4 -1.</_>
        <_>
          8 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 2 4 -1.</_>
        <_>
          23 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 4 5 -1.</_>
        <_>
          20 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 7 3 -1.</_>
        <_>
          13 12 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 12 12 3 -1.</_>
        <_>
          3 13 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 6 2 -1.</_>
        <_>
          18 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 32 2 -1.</_>
        <_>
          3 13 16 1 2.</_>
        <_>
          19 14 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 1 11 3 -1.</_>
        <_>
          21 2 11 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 9 6 4 -1.</_>
        <_>
          18 9 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 14 4 -1.</_>
        <_>
          26 10 7 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 2 9 3 -1.</_>
        <_>
          24 3 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 7 3 5 -1.</_>
        <_>
          11 8 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 6 4 6 -1.</_>
        <_>
          27 8 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 12 2 -1.</_>
        <_>
          19 7 6 1 2.</_>
        <_>
          25 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 2 2 -1.</_>
        <_>
          18 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 6 6 2 -1.</_>
        <_>
          23 6 3 1 2.</_>
        <_>
          26 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 20 1 2.</_>
        <_>
          11 7 20 1 -1.</_>
        <_>
          5 7 20 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 6 3 5 -1.</_>
        <_>
          29 7 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 8 28 7 -1.</_>
        <_>
          18 8 14 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 10 2 -1.</_>
        <_>
          7 10 5 1 2.</_>
        <_>
          12 11 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 14 6 1 -1.</_>
        <_>
          33 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 12 13 3 -1.</_>
        <_>
          22 13 13 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 6 6 -1.</_>
        <_>
          10 9 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 4 3 -1.</_>
        <_>
          16 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 8 9 -1.</_>
        <_>
          9 6 4 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 24 3 -1.</_>
        <_>
          13 7 24 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 1 16 6 -1.</_>
        <_>
          0 0 8 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 4 2 -1.</_>
        <_>
          15 5 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 2 2.</_>
        <_>
          7 13 4 2 -1.</_>
        <_>
          9 7 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 10 7 3 -1.</_>
        <_>
          4 11 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 24 2 -1.</_>
        <_>
          10 1 24 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 7 13 4 -1.</_>
        <_>
          22 9 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 8 14 2 -1.</_>
        <_>
          5 8 7 1 2.</_>
        <_>
          12 9 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 11 3 -1.</_>
        <_>
          0 12 11 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 6 2 -1.</_>
        <_>
          9 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 8 2 -1.</_>
        <_>
          13 13 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 12 24 2 -1.</_>
        <_>
          11 12 12 1 2.</_>
        <_>
          23 13 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 2 6 -1.</_>
        <_>
          17 9 1 3 2.</_>
        <_>
          18 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 7 3 8 -1.</_>
        <_>
          28 7 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 8 4 3 -1.</_>
        <_>
          28 9 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 7 14 8 -1.</_>
        <_>
          21 7 7 4 2.</_>
        <_>
          28 11 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 14 4 1 -1.</_>
        <_>
          3 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 14 3 1 2.</_>
        <_>
          2 14 3 1 -1.</_>
        <_>
          4 14 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 5 2 2 -1.</_>
        <_>
          23 5 1 1 2.</_>
        <_>
          24 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 11 14 4 -1.</_>
        <_>
          29 11 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 8 33 4 -1.</_>
        <_>
          1 10 33 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 30 15 -1.</_>
        <_>
          4 5 30 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 4 2 -1.</_>
        <_>
          11 5 2 1 2.</_>
        <_>
          13 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 6 2 -1.</_>
        <_>
          9 5 3 1 2.</_>
        <_>
          12 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 14 4 1 -1.</_>
        <_>
          31 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 6 -1.</_>
        <_>
          9 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 8 6 2 -1.</_>
        <_>
          35 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 8 2 2 -1.</_>
        <_>
          21 8 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 36 1 2.</_>
        <_>
          2 8 36 1 -1.</_>
        <_>
          0 8 36 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 6 6 2 -1.</_>
        <_>
          26 6 3 1 2.</_>
        <_>
          29 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 6 8 8 -1.</_>
        <_>
          31 6 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 22 8 -1.</_>
        <_>
          1 7 11 4 2.</_>
        <_>
          12 11 11 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 4 16 8 -1.</_>
        <_>
          21 6 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 4 4 -1.</_>
        <_>
          15 8 2 2 2.</_>
        <_>
          17 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 1 2 -1.</_>
        <_>
          2 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 6 16 9 -1.</_>
        <_>
          9 5 16 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 3 2 -1.</_>
        <_>
          16 5 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 2 1 -1.</_>
        <_>
          19 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 4 1 -1.</_>
        <_>
          14 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 11 2 4 -1.</_>
        <_>
          22 11 1 2 2.</_>
        <_>
          23 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 9 3 -1.</_>
        <_>
          2 6 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 1 6 -1.</_>
        <_>
          0 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 23 8 -1.</_>
        <_>
          7 2 23 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 6 3 3 -1.</_>
        <_>
          33 7 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 14 2 1 -1.</_>
        <_>
          5 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 10 4 3 -1.</_>
        <_>
          30 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 2 1 -1.</_>
        <_>
          15 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 13 4 -1.</_>
        <_>
          4 9 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 9 10 2 -1.</_>
        <_>
          13 12 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 16 2 -1.</_>
        <_>
          13 12 8 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 2 1 -1.</_>
        <_>
          14 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 12 4 -1.</_>
        <_>
          6 9 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 18 9 -1.</_>
        <_>
          17 6 18 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 6 4 -1.</_>
        <_>
          28 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 12 6 2 -1.</_>
        <_>
          22 13 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 6 7 -1.</_>
        <_>
          3 7 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 3 3 -1.</_>
        <_>
          29 9 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 7 3 3 -1.</_>
        <_>
          28 8 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 10 4 5 -1.</_>
        <_>
          19 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 10 5 3 -1.</_>
        <_>
          24 10 5 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 8 3 4 -1.</_>
        <_>
          30 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 9 1 1 -1.</_>
        <_>
          37 13 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 11 3 -1.</_>
        <_>
          23 8 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 14 21 1 2.</_>
        <_>
          2 11 21 1 -1.</_>
        <_>
          14 11 21 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 3 30 8 2.</_>
        <_>
          5 6 30 8 -1.</_>
        <_>
          7 0 30 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 24 2 -1.</_>
        <_>
          4 4 12 1 2.</_>
        <_>
          16 5 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 9 6 -1.</_>
        <_>
          27 10 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 2 -1.</_>
        <_>
          18 10 1 1 2.</_>
        <_>
          19 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 7 3 8 -1.</_>
        <_>
          35 11 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 9 2 2 -1.</_>
        <_>
          34 9 1 1 2.</_>
        <_>
          35 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 10 4 -1.</_>
        <_>
          28 12 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 6 8 7 -1.</_>
        <_>
          27 0 8 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 10 6 2 -1.</_>
        <_>
          32 10 3 1 2.</_>
        <_>
          35 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 3 5 6 -1.</_>
        <_>
          31 5 5 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 9 3 2 -1.</_>
        <_>
          7 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 5 4 -1.</_>
        <_>
          6 10 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 10 8 -1.</_>
        <_>
          3 7 5 4 2.</_>
        <_>
          8 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 4 4 -1.</_>
        <_>
          19 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 19 2 -1.</_>
        <_>
          15 9 19 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 9 3 -1.</_>
        <_>
          8 8 9 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 14 2 -1.</_>
        <_>
          17 11 7 1 2.</_>
        <_>
          24 12 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 4 3 -1.</_>
        <_>
          22 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          30 11 8 4 -1.</_>
        <_>
          34 11 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 32 8 -1.</_>
        <_>
          3 9 32 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 2 4 -1.</_>
        <_>
          8 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 10 2 2.</_>
        <_>
          0 3 10 2 -1.</_>
        <_>
          28 3 10 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 36 4 -1.</_>
        <_>
          10 10 18 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 12 5 3 -1.</_>
        <_>
          25 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 6 3 -1.</_>
        <_>
          20 12 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 6 5 -1.</_>
        <_>
          5 10 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 12 2 -1.</_>
        <_>
          20 10 6 1 2.</_>
        <_>
          26 11 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 24 2 -1.</_>
        <_>
          13 12 12 1 2.</_>
        <_>
          25 13 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 4 6 -1.</_>
        <_>
          7 8 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 30 2 2.</_>
        <_>
          3 12 30 2 -1.</_>
        <_>
          3 4 30 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 7 2 5 -1.</_>
        <_>
          29 7 1 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 5 16 8 -1.</_>
        <_>
          7 5 8 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 6 2 -1.</_>
        <_>
          8 10 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 3 3 -1.</_>
        <_>
          9 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 3 -1.</_>
        <_>
          19 10 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 4 5 -1.</_>
        <_>
          17 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 12 4 -1.</_>
        <_>
          28 10 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 4 4 11 2.</_>
        <_>
          19 3 4 11 -1.</_>
        <_>
          33 3 4 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 1 6 -1.</_>
        <_>
          37 7 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 1 4 -1.</_>
        <_>
          16 9 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 10 6 -1.</_>
        <_>
          0 12 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 11 6 2 -1.</_>
        <_>
          26 11 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 3 5 -1.</_>
        <_>
          27 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 4 3 -1.</_>
        <_>
          21 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 2 5 2.</_>
        <_>
          28 9 2 5 -1.</_>
        <_>
          26 9 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 12 4 -1.</_>
        <_>
          7 10 6 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 2 4 -1.</_>
        <_>
          16 9 1 2 2.</_>
        <_>
          17 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 3 8 2 -1.</_>
        <_>
          0 1 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 16 1 2.</_>
        <_>
          2 9 16 1 -1.</_>
        <_>
          20 9 16 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 5 2 -1.</_>
        <_>
          13 12 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 4 5 -1.</_>
        <_>
          7 6 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 3 24 2 -1.</_>
        <_>
          0 3 12 1 2.</_>
        <_>
          12 4 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 3 4 -1.</_>
        <_>
          28 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 1 3 -1.</_>
        <_>
          16 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 4 3 3 -1.</_>
        <_>
          22 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 3 3 -1.</_>
        <_>
          21 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 4 3 2 -1.</_>
        <_>
          22 4 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 26 8 -1.</_>
        <_>
          9 8 26 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 3 8 3 -1.</_>
        <_>
          26 4 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 10 2 5 -1.</_>
        <_>
          24 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 13 26 2 -1.</_>
        <_>
          6 13 13 1 2.</_>
        <_>
          19 14 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 8 16 6 -1.</_>
        <_>
          4 9 8 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 6 7 -1.</_>
        <_>
          28 8 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 0 13 1 2.</_>
        <_>
          24 1 13 1 -1.</_>
        <_>
          0 1 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 2 1 -1.</_>
        <_>
          2 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 3 4 8 -1.</_>
        <_>
          12 4 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 7 3 4 -1.</_>
        <_>
          12 8 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 13 6 1 2.</_>
        <_>
          4 8 6 1 -1.</_>
        <_>
          32 8 6 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 12 1 2 -1.</_>
        <_>
          37 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 4 3 2 -1.</_>
        <_>
          20 4 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 4 4 -1.</_>
        <_>
          20 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 6 1 -1.</_>
        <_>
          8 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 2 3 9 -1.</_>
        <_>
          13 3 1 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 13 2 2 -1.</_>
        <_>
          3 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 18 3 -1.</_>
        <_>
          2 13 18 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 3 12 -1.</_>
        <_>
          17 1 1 12 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 8 4 6 -1.</_>
        <_>
          20 8 2 3 2.</_>
        <_>
          22 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 4 2 -1.</_>
        <_>
          13 4 2 1 2.</_>
        <_>
          15 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 5 4 4 -1.</_>
        <_>
          31 6 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 11 16 2 -1.</_>
        <_>
          7 11 8 1 2.</_>
        <_>
          15 12 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 5 2 2 -1.</_>
        <_>
          36 0 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 8 2 6 -1.</_>
        <_>
          21 8 1 3 2.</_>
        <_>
          22 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 6 1 -1.</_>
        <_>
          10 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 7 2 4 -1.</_>
        <_>
          31 8 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 9 2 4 -1.</_>
        <_>
          28 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 6 1 -1.</_>
        <_>
          13 5 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 10 13 1 2.</_>
        <_>
          6 14 13 1 -1.</_>
        <_>
          0 14 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 10 2 -1.</_>
        <_>
          14 13 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 12 4 2 -1.</_>
        <_>
          35 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 16 2 -1.</_>
        <_>
          16 9 8 1 2.</_>
        <_>
          24 10 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 10 1 -1.</_>
        <_>
          33 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 9 9 5 -1.</_>
        <_>
          25 9 3 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 11 2 4 -1.</_>
        <_>
          37 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 2 4 -1.</_>
        <_>
          14 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 4 1 -1.</_>
        <_>
          23 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 9 9 -1.</_>
        <_>
          0 9 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 8 6 1 -1.</_>
        <_>
          4 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 6 1 -1.</_>
        <_>
          5 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 12 2 -1.</_>
        <_>
          12 9 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 3 4 -1.</_>
        <_>
          10 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 2 3 2.</_>
        <_>
          3 7 2 3 -1.</_>
        <_>
          19 7 2 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 6 1 5 -1.</_>
        <_>
          23 8 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 4 2 -1.</_>
        <_>
          17 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 26 4 -1.</_>
        <_>
          8 7 26 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 11 2 4 -1.</_>
        <_>
          36 11 1 2 2.</_>
        <_>
          37 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 1 3 -1.</_>
        <_>
          8 7 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 10 6 4 -1.</_>
        <_>
          7 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 6 2 -1.</_>
        <_>
          22 5 3 1 2.</_>
        <_>
          25 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 4 4 2 -1.</_>
        <_>
          24 4 2 1 2.</_>
        <_>
          26 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 2 5 -1.</_>
        <_>
          17 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 5 3 -1.</_>
        <_>
          10 3 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 2 4 -1.</_>
        <_>
          14 11 1 2 2.</_>
        <_>
          15 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 6 2 -1.</_>
        <_>
          4 11 3 1 2.</_>
        <_>
          7 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 3 6 10 -1.</_>
        <_>
          21 3 3 5 2.</_>
        <_>
          24 8 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 26 2 -1.</_>
        <_>
          2 13 13 1 2.</_>
        <_>
          15 14 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 2 -1.</_>
        <_>
          8 9 2 1 2.</_>
        <_>
          10 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 4 5 -1.</_>
        <_>
          29 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 5 3 8 -1.</_>
        <_>
          28 5 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 2 3 -1.</_>
        <_>
          12 8 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 10 10 3 2.</_>
        <_>
          0 8 10 3 -1.</_>
        <_>
          2 12 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 4 1 -1.</_>
        <_>
          29 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 25 2 -1.</_>
        <_>
          2 1 25 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 13 7 2 -1.</_>
        <_>
          12 14 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 2 6 -1.</_>
        <_>
          19 9 1 3 2.</_>
        <_>
          20 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 2 6 -1.</_>
        <_>
          18 9 1 3 2.</_>
        <_>
          19 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 2 2 -1.</_>
        <_>
          18 4 1 1 2.</_>
        <_>
          19 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 10 7 -1.</_>
        <_>
          28 7 5 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 5 1 2.</_>
        <_>
          0 7 5 1 -1.</_>
        <_>
          16 7 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 4 2 -1.</_>
        <_>
          3 8 2 1 2.</_>
        <_>
          5 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 12 2 -1.</_>
        <_>
          10 8 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 3 3 -1.</_>
        <_>
          11 6 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 6 18 2 -1.</_>
        <_>
          26 6 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 6 3 -1.</_>
        <_>
          7 12 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 9 16 6 -1.</_>
        <_>
          22 11 16 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 2 2 -1.</_>
        <_>
          20 9 1 1 2.</_>
        <_>
          21 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 4 9 6 -1.</_>
        <_>
          24 6 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 3 2 -1.</_>
        <_>
          16 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 6 6 4 -1.</_>
        <_>
          32 6 3 2 2.</_>
        <_>
          35 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 13 4 2 -1.</_>
        <_>
          34 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 4 3 -1.</_>
        <_>
          2 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 1 2 -1.</_>
        <_>
          26 1 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 2 4 10 -1.</_>
        <_>
          9 0 2 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 8 4 -1.</_>
        <_>
          17 8 4 2 2.</_>
        <_>
          21 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 16 2 -1.</_>
        <_>
          12 4 16 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 4 2 -1.</_>
        <_>
          6 9 2 1 2.</_>
        <_>
          8 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 4 1 -1.</_>
        <_>
          7 3 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 3 6 -1.</_>
        <_>
          0 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 21 2 2.</_>
        <_>
          5 12 21 2 -1.</_>
        <_>
          7 12 21 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 8 2 -1.</_>
        <_>
          22 9 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 0 6 2 -1.</_>
        <_>
          29 1 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 30 9 -1.</_>
        <_>
          12 9 10 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 7 4 3 -1.</_>
        <_>
          27 8 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 0 3 2 -1.</_>
        <_>
          15 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 12 9 2 -1.</_>
        <_>
          23 13 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 6 6 2 -1.</_>
        <_>
          9 6 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 11 16 4 -1.</_>
        <_>
          25 11 8 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 10 6 -1.</_>
        <_>
          26 11 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 12 5 -1.</_>
        <_>
          6 10 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 4 7 -1.</_>
        <_>
          21 5 2 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 10 2 2 -1.</_>
        <_>
          35 14 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 0 8 4 -1.</_>
        <_>
          26 1 8 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 3 1 2 -1.</_>
        <_>
          2 7 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 14 3 1 2.</_>
        <_>
          23 12 3 1 -1.</_>
        <_>
          11 12 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 12 6 2 -1.</_>
        <_>
          33 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 1 2 2.</_>
        <_>
          11 11 1 2 -1.</_>
        <_>
          7 11 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 20 4 -1.</_>
        <_>
          5 9 10 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 1 1 2.</_>
        <_>
          28 11 1 1 -1.</_>
        <_>
          28 7 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 14 3 2.</_>
        <_>
          23 1 14 3 -1.</_>
        <_>
          1 1 14 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 2 5 2.</_>
        <_>
          0 7 2 5 -1.</_>
        <_>
          36 9 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 37 1 2.</_>
        <_>
          1 8 37 1 -1.</_>
        <_>
          1 14 37 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 23 2 2.</_>
        <_>
          0 3 23 2 -1.</_>
        <_>
          12 13 23 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 14 9 -1.</_>
        <_>
          17 6 7 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 8 1 -1.</_>
        <_>
          16 13 8 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 12 7 -1.</_>
        <_>
          18 8 4 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 9 2 -1.</_>
        <_>
          6 13 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 10 6 5 -1.</_>
        <_>
          26 10 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 3 5 -1.</_>
        <_>
          20 10 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 5 3 -1.</_>
        <_>
          7 9 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 6 3 -1.</_>
        <_>
          28 10 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 7 5 3 -1.</_>
        <_>
          30 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 8 3 6 -1.</_>
        <_>
          7 8 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 2 3 -1.</_>
        <_>
          1 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 4 4 -1.</_>
        <_>
          28 9 2 2 2.</_>
        <_>
          30 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 8 3 3 -1.</_>
        <_>
          28 9 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 10 4 3 -1.</_>
        <_>
          25 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 6 16 6 -1.</_>
        <_>
          23 6 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 12 3 -1.</_>
        <_>
          9 11 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 3 3 -1.</_>
        <_>
          10 10 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 6 28 4 -1.</_>
        <_>
          6 8 28 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 4 6 -1.</_>
        <_>
          7 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 4 4 -1.</_>
        <_>
          8 9 2 2 2.</_>
        <_>
          10 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 4 4 -1.</_>
        <_>
          7 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 1 -1.</_>
        <_>
          16 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 4 -1.</_>
        <_>
          16 10 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 1 4 -1.</_>
        <_>
          37 11 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 30 2 -1.</_>
        <_>
          1 12 15 1 2.</_>
        <_>
          16 13 15 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 3 2 -1.</_>
        <_>
          35 11 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 6 2 -1.</_>
        <_>
          8 5 3 1 2.</_>
        <_>
          11 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 6 2 -1.</_>
        <_>
          8 4 3 1 2.</_>
        <_>
          11 5 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 25 3 -1.</_>
        <_>
          7 7 25 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 2 17 12 -1.</_>
        <_>
          18 6 17 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 12 8 -1.</_>
        <_>
          14 3 12 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 3 6 -1.</_>
        <_>
          0 10 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 6 4 -1.</_>
        <_>
          8 6 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 4 6 4 -1.</_>
        <_>
          7 6 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 10 12 2 2.</_>
        <_>
          1 9 12 2 -1.</_>
        <_>
          19 9 12 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 8 6 4 -1.</_>
        <_>
          13 8 3 2 2.</_>
        <_>
          16 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 5 4 2 -1.</_>
        <_>
          21 5 2 1 2.</_>
        <_>
          23 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 2 16 3 -1.</_>
        <_>
          28 2 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 4 3 -1.</_>
        <_>
          10 9 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 13 4 2 -1.</_>
        <_>
          14 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 4 4 2 -1.</_>
        <_>
          21 4 2 1 2.</_>
        <_>
          23 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 10 4 3 -1.</_>
        <_>
          31 11 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 19 3 -1.</_>
        <_>
          5 10 19 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 8 13 6 -1.</_>
        <_>
          25 10 13 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 2 3 2.</_>
        <_>
          0 8 2 3 -1.</_>
        <_>
          0 8 2 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 10 2 -1.</_>
        <_>
          2 8 5 1 2.</_>
        <_>
          7 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 2 2 -1.</_>
        <_>
          7 10 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 11 5 3 -1.</_>
        <_>
          31 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 6 7 -1.</_>
        <_>
          5 7 2 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 11 5 3 -1.</_>
        <_>
          32 12 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 6 4 6 -1.</_>
        <_>
          20 8 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 11 1 4 -1.</_>
        <_>
          37 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 0 9 1 -1.</_>
        <_>
          25 0 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 28 2 -1.</_>
        <_>
          1 12 14 1 2.</_>
        <_>
          15 13 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 9 2 2 -1.</_>
        <_>
          23 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 4 3 -1.</_>
        <_>
          11 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 2 2 -1.</_>
        <_>
          15 10 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 8 6 -1.</_>
        <_>
          6 9 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 6 2 -1.</_>
        <_>
          12 5 3 1 2.</_>
        <_>
          15 6 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 9 2 2 -1.</_>
        <_>
          22 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 9 1 6 -1.</_>
        <_>
          37 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 6 6 2 2.</_>
        <_>
          31 12 6 2 -1.</_>
        <_>
          7 12 6 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 12 1 2.</_>
        <_>
          15 13 12 1 -1.</_>
        <_>
          11 13 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 11 9 4 -1.</_>
        <_>
          2 13 9 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 3 1 -1.</_>
        <_>
          2 12 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 6 4 1 -1.</_>
        <_>
          15 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 5 1 2.</_>
        <_>
          13 9 5 1 -1.</_>
        <_>
          15 9 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 25 9 -1.</_>
        <_>
          5 7 25 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 5 6 8 -1.</_>
        <_>
          32 5 3 4 2.</_>
        <_>
          35 9 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 0 11 3 -1.</_>
        <_>
          22 1 11 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 2 15 2 2.</_>
        <_>
          10 6 15 2 -1.</_>
        <_>
          12 6 15 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 26 2 2.</_>
        <_>
          10 5 26 2 -1.</_>
        <_>
          4 5 26 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 12 6 -1.</_>
        <_>
          4 9 6 3 2.</_>
        <_>
          10 12 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 8 2 -1.</_>
        <_>
          34 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 3 -1.</_>
        <_>
          10 9 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 7 1 4 -1.</_>
        <_>
          5 8 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 6 5 4 -1.</_>
        <_>
          26 7 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 5 1 2.</_>
        <_>
          19 7 5 1 -1.</_>
        <_>
          21 7 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 2 4 -1.</_>
        <_>
          18 11 1 2 2.</_>
        <_>
          19 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 5 1 2.</_>
        <_>
          3 12 5 1 -1.</_>
        <_>
          25 12 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 30 3 -1.</_>
        <_>
          5 8 30 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 12 6 -1.</_>
        <_>
          23 9 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 6 1 -1.</_>
        <_>
          27 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 0 1 5 2.</_>
        <_>
          18 3 1 5 -1.</_>
        <_>
          24 3 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 0 1 6 -1.</_>
        <_>
          36 3 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 16 1 2.</_>
        <_>
          1 8 16 1 -1.</_>
        <_>
          21 8 16 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 9 1 2.</_>
        <_>
          18 10 9 1 -1.</_>
        <_>
          14 10 9 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 6 2 -1.</_>
        <_>
          4 9 3 1 2.</_>
        <_>
          7 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 12 5 1 -1.</_>
        <_>
          5 7 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 4 2 -1.</_>
        <_>
          27 9 2 1 2.</_>
        <_>
          29 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 1 4 -1.</_>
        <_>
          0 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 3 2 -1.</_>
        <_>
          2 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 3 4 8 -1.</_>
        <_>
          25 4 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 0 3 4 -1.</_>
        <_>
          13 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 2 1 -1.</_>
        <_>
          1 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 13 30 2 -1.</_>
        <_>
          5 13 15 1 2.</_>
        <_>
          20 14 15 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 7 3 4 -1.</_>
        <_>
          30 8 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 0 23 10 -1.</_>
        <_>
          9 5 23 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 3 5 -1.</_>
        <_>
          18 3 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 2 3 10 -1.</_>
        <_>
          15 3 1 10 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 7 3 5 -1.</_>
        <_>
          10 8 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 8 6 6 -1.</_>
        <_>
          6 8 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 1 2 -1.</_>
        <_>
          18 8 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 3 1 2.</_>
        <_>
          35 4 3 1 -1.</_>
        <_>
          19 14 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 9 28 2 2.</_>
        <_>
          1 13 28 2 -1.</_>
        <_>
          9 5 28 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 5 4 2 -1.</_>
        <_>
          19 5 2 1 2.</_>
        <_>
          21 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 5 4 2 -1.</_>
        <_>
          25 5 2 1 2.</_>
        <_>
          27 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 3 6 3 -1.</_>
        <_>
          26 4 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 7 31 3 -1.</_>
        <_>
          3 8 31 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 16 1 -1.</_>
        <_>
          5 10 16 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 14 1 1 -1.</_>
        <_>
          29 10 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 2 4 -1.</_>
        <_>
          11 1 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 1 1 -1.</_>
        <_>
          31 8 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 5 3 10 -1.</_>
        <_>
          35 10 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 2 1 -1.</_>
        <_>
          14 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 3 2 -1.</_>
        <_>
          3 1 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 7 4 2 -1.</_>
        <_>
          15 9 2 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 9 2 6 -1.</_>
        <_>
          23 9 1 3 2.</_>
        <_>
          24 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 2 3 5 2.</_>
        <_>
          34 2 3 5 -1.</_>
        <_>
          0 2 3 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 1 5 4 -1.</_>
        <_>
          11 2 5 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 8 9 6 -1.</_>
        <_>
          5 10 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 10 4 2 -1.</_>
        <_>
          34 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 8 1 2.</_>
        <_>
          3 11 8 1 -1.</_>
        <_>
          29 11 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 7 12 2 -1.</_>
        <_>
          22 7 6 1 2.</_>
        <_>
          28 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 4 4 2 -1.</_>
        <_>
          30 5 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 0 3 4 -1.</_>
        <_>
          20 2 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 20 3 -1.</_>
        <_>
          11 0 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 17 4 2.</_>
        <_>
          12 4 17 4 -1.</_>
        <_>
          16 4 17 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 2 9 -1.</_>
        <_>
          17 3 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 14 2 1 -1.</_>
        <_>
          37 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 8 2 -1.</_>
        <_>
          0 7 4 1 2.</_>
        <_>
          4 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 1 -1.</_>
        <_>
          18 0 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 13 2 2 -1.</_>
        <_>
          37 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 3 4 -1.</_>
        <_>
          10 9 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 1 6 2.</_>
        <_>
          14 7 1 6 -1.</_>
        <_>
          6 7 1 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 14 2 1 2.</_>
        <_>
          36 14 2 1 -1.</_>
        <_>
          0 14 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 21 3 -1.</_>
        <_>
          3 8 21 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 8 4 6 -1.</_>
        <_>
          1 11 4 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 2 4 -1.</_>
        <_>
          0 12 1 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 9 6 -1.</_>
        <_>
          5 9 3 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 4 6 -1.</_>
        <_>
          29 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 6 4 4 -1.</_>
        <_>
          33 7 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 4 -1.</_>
        <_>
          15 10 1 2 2.</_>
        <_>
          16 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 10 2 -1.</_>
        <_>
          7 9 5 1 2.</_>
        <_>
          12 10 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 2 2 -1.</_>
        <_>
          18 11 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 21 14 -1.</_>
        <_>
          1 8 21 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 26 2 -1.</_>
        <_>
          6 14 13 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 2 14 -1.</_>
        <_>
          0 8 1 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 3 5 -1.</_>
        <_>
          29 8 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 7 4 3 -1.</_>
        <_>
          8 8 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 8 4 1 2.</_>
        <_>
          27 10 4 1 -1.</_>
        <_>
          25 6 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 6 4 4 -1.</_>
        <_>
          31 7 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 9 1 3 2.</_>
        <_>
          31 7 1 3 -1.</_>
        <_>
          9 7 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 3 2 -1.</_>
        <_>
          28 10 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 10 4 5 -1.</_>
        <_>
          18 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 12 4 -1.</_>
        <_>
          32 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 4 3 -1.</_>
        <_>
          10 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 9 9 5 -1.</_>
        <_>
          18 9 3 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 4 4 -1.</_>
        <_>
          29 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 2 3 -1.</_>
        <_>
          21 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 4 1 -1.</_>
        <_>
          27 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 12 5 -1.</_>
        <_>
          28 10 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 24 5 -1.</_>
        <_>
          22 10 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 4 4 -1.</_>
        <_>
          3 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 13 2 2 -1.</_>
        <_>
          24 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 5 15 10 -1.</_>
        <_>
          5 5 5 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 1 3 2.</_>
        <_>
          9 8 1 3 -1.</_>
        <_>
          27 8 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 6 2 -1.</_>
        <_>
          3 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 6 1 -1.</_>
        <_>
          3 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 2 6 6 -1.</_>
        <_>
          33 4 2 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 8 9 7 -1.</_>
        <_>
          23 8 9 7 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 4 2 -1.</_>
        <_>
          20 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 25 4 2.</_>
        <_>
          8 10 25 4 -1.</_>
        <_>
          12 6 25 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 8 3 -1.</_>
        <_>
          15 4 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 10 3 -1.</_>
        <_>
          15 4 10 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 4 4 -1.</_>
        <_>
          4 9 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 4 3 -1.</_>
        <_>
          9 9 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 13 2 2 -1.</_>
        <_>
          6 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 4 3 -1.</_>
        <_>
          8 10 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 4 4 -1.</_>
        <_>
          27 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 34 2 -1.</_>
        <_>
          0 13 17 1 2.</_>
        <_>
          17 14 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 3 6 2.</_>
        <_>
          1 4 3 6 -1.</_>
        <_>
          35 4 3 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 10 2 2.</_>
        <_>
          27 2 10 2 -1.</_>
        <_>
          1 2 10 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 4 3 -1.</_>
        <_>
          4 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 12 6 -1.</_>
        <_>
          0 11 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 6 3 -1.</_>
        <_>
          1 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 3 6 -1.</_>
        <_>
          29 8 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 12 2 -1.</_>
        <_>
          15 5 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 2 2 -1.</_>
        <_>
          20 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 5 4 2 -1.</_>
        <_>
          24 5 2 1 2.</_>
        <_>
          26 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 13 6 2 -1.</_>
        <_>
          33 13 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 3 5 -1.</_>
        <_>
          8 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 1 16 14 -1.</_>
        <_>
          22 1 8 7 2.</_>
        <_>
          30 8 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 4 2 -1.</_>
        <_>
          22 5 2 1 2.</_>
        <_>
          24 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 16 2 -1.</_>
        <_>
          16 5 8 1 2.</_>
        <_>
          24 6 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 4 3 -1.</_>
        <_>
          7 7 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 8 4 -1.</_>
        <_>
          16 7 4 2 2.</_>
        <_>
          20 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 12 7 2 -1.</_>
        <_>
          18 13 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 23 8 -1.</_>
        <_>
          6 9 23 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 11 4 4 -1.</_>
        <_>
          36 11 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 28 6 -1.</_>
        <_>
          8 2 28 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 10 4 -1.</_>
        <_>
          16 8 5 2 2.</_>
        <_>
          21 10 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 2 2 -1.</_>
        <_>
          18 11 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 7 4 -1.</_>
        <_>
          14 12 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 0 3 2 -1.</_>
        <_>
          32 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 8 28 6 -1.</_>
        <_>
          1 8 14 3 2.</_>
        <_>
          15 11 14 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 0 3 2 -1.</_>
        <_>
          33 3 3 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 14 4 1 -1.</_>
        <_>
          4 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 2 1 2.</_>
        <_>
          13 10 2 1 -1.</_>
        <_>
          15 10 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 10 10 3 2.</_>
        <_>
          26 8 10 3 -1.</_>
        <_>
          24 12 10 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 18 2 2.</_>
        <_>
          5 11 18 2 -1.</_>
        <_>
          17 9 18 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 9 4 -1.</_>
        <_>
          10 10 3 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 4 6 -1.</_>
        <_>
          15 9 2 3 2.</_>
        <_>
          17 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 3 3 -1.</_>
        <_>
          8 11 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 4 4 2 -1.</_>
        <_>
          10 4 2 1 2.</_>
        <_>
          12 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 1 4 -1.</_>
        <_>
          8 7 1 4 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 2 1 -1.</_>
        <_>
          1 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 12 20 2 -1.</_>
        <_>
          1 12 10 1 2.</_>
        <_>
          11 13 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 18 1 -1.</_>
        <_>
          20 14 18 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 6 2 8 -1.</_>
        <_>
          22 8 1 4 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 30 4 2.</_>
        <_>
          1 2 30 4 -1.</_>
        <_>
          3 0 30 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 9 12 3 -1.</_>
        <_>
          30 9 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 8 3 5 -1.</_>
        <_>
          30 8 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 2 1 -1.</_>
        <_>
          18 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 3 5 -1.</_>
        <_>
          18 3 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 8 2 6 -1.</_>
        <_>
          22 10 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 1 32 4 2.</_>
        <_>
          0 2 32 4 -1.</_>
        <_>
          2 0 32 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 3 13 -1.</_>
        <_>
          18 0 1 13 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 9 6 4 -1.</_>
        <_>
          25 9 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 1 2 2.</_>
        <_>
          6 7 1 2 -1.</_>
        <_>
          28 7 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 12 3 3 -1.</_>
        <_>
          31 13 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 4 3 -1.</_>
        <_>
          11 7 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 11 2 2 -1.</_>
        <_>
          17 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 12 2 -1.</_>
        <_>
          5 6 6 1 2.</_>
        <_>
          11 7 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 13 2 2 -1.</_>
        <_>
          23 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 2 1 -1.</_>
        <_>
          15 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 4 2 2 -1.</_>
        <_>
          26 4 1 1 2.</_>
        <_>
          27 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 1 2 -1.</_>
        <_>
          0 0 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 4 3 -1.</_>
        <_>
          15 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 6 3 3 -1.</_>
        <_>
          20 7 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 2 27 8 -1.</_>
        <_>
          8 6 27 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 4 33 9 -1.</_>
        <_>
          4 7 33 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 3 8 -1.</_>
        <_>
          15 2 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 2 2 -1.</_>
        <_>
          12 5 1 1 2.</_>
        <_>
          13 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 13 2 1 -1.</_>
        <_>
          33 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 18 2 -1.</_>
        <_>
          4 11 9 1 2.</_>
        <_>
          13 12 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 4 2 -1.</_>
        <_>
          14 5 2 1 2.</_>
        <_>
          16 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 4 2 -1.</_>
        <_>
          14 4 2 1 2.</_>
        <_>
          16 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 7 2 2 -1.</_>
        <_>
          27 7 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 0 2 2 -1.</_>
        <_>
          8 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 3 2 -1.</_>
        <_>
          10 9 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 7 5 2 -1.</_>
        <_>
          19 11 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 8 1 2.</_>
        <_>
          8 6 8 1 -1.</_>
        <_>
          16 10 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 13 1 2 -1.</_>
        <_>
          37 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 10 8 -1.</_>
        <_>
          11 7 5 4 2.</_>
        <_>
          16 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 14 2 -1.</_>
        <_>
          10 3 7 1 2.</_>
        <_>
          17 4 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 11 2 2 -1.</_>
        <_>
          4 11 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 6 2 2 -1.</_>
        <_>
          22 6 1 1 2.</_>
        <_>
          23 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 7 4 -1.</_>
        <_>
          5 7 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 6 11 9 -1.</_>
        <_>
          3 9 11 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 5 2 2 -1.</_>
        <_>
          21 5 1 1 2.</_>
        <_>
          22 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 6 14 -1.</_>
        <_>
          3 1 3 7 2.</_>
        <_>
          6 8 3 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 3 10 -1.</_>
        <_>
          20 0 1 10 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 3 9 -1.</_>
        <_>
          20 0 1 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 4 2 -1.</_>
        <_>
          30 9 2 1 2.</_>
        <_>
          32 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 14 2 1 2.</_>
        <_>
          30 13 2 1 -1.</_>
        <_>
          0 13 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 1 1 8 2.</_>
        <_>
          33 7 1 8 -1.</_>
        <_>
          3 7 1 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 4 25 2 2.</_>
        <_>
          1 7 25 2 -1.</_>
        <_>
          5 1 25 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 0 9 6 -1.</_>
        <_>
          19 2 9 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 10 3 4 -1.</_>
        <_>
          11 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 4 1 -1.</_>
        <_>
          16 13 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 10 13 4 -1.</_>
        <_>
          25 12 13 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 6 2 -1.</_>
        <_>
          10 7 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 3 3 -1.</_>
        <_>
          0 10 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 12 2 3 -1.</_>
        <_>
          34 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 0 8 7 -1.</_>
        <_>
          27 0 4 7 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 7 2 2 -1.</_>
        <_>
          17 7 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 11 3 3 -1.</_>
        <_>
          2 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 36 2 -1.</_>
        <_>
          2 12 18 1 2.</_>
        <_>
          20 13 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 6 10 2.</_>
        <_>
          32 0 6 10 -1.</_>
        <_>
          8 0 6 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 7 12 8 -1.</_>
        <_>
          4 7 6 4 2.</_>
        <_>
          10 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 27 3 -1.</_>
        <_>
          9 10 9 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 2 -1.</_>
        <_>
          11 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 10 2 -1.</_>
        <_>
          18 7 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 22 4 2.</_>
        <_>
          8 9 22 4 -1.</_>
        <_>
          6 9 22 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 1 13 4 2.</_>
        <_>
          21 6 13 4 -1.</_>
        <_>
          5 6 13 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 9 8 -1.</_>
        <_>
          9 7 3 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 0 3 8 -1.</_>
        <_>
          35 0 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 8 6 5 -1.</_>
        <_>
          26 8 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 2 6 -1.</_>
        <_>
          17 8 1 3 2.</_>
        <_>
          18 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 8 2 -1.</_>
        <_>
          9 0 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 0 8 2 -1.</_>
        <_>
          26 0 4 1 2.</_>
        <_>
          30 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 9 9 1 2.</_>
        <_>
          20 9 9 1 -1.</_>
        <_>
          0 9 9 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 3 2 -1.</_>
        <_>
          3 8 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 4 4 -1.</_>
        <_>
          19 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 2 2 -1.</_>
        <_>
          19 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 2 2 -1.</_>
        <_>
          12 4 1 1 2.</_>
        <_>
          13 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 16 3 2.</_>
        <_>
          1 12 16 3 -1.</_>
        <_>
          9 0 16 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 7 8 6 -1.</_>
        <_>
          27 7 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 8 14 -1.</_>
        <_>
          7 0 4 7 2.</_>
        <_>
          11 7 4 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 4 1 -1.</_>
        <_>
          2 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 2 10 2 -1.</_>
        <_>
          13 2 5 1 2.</_>
        <_>
          18 3 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 6 2 -1.</_>
        <_>
          1 10 3 1 2.</_>
        <_>
          4 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 16 2 -1.</_>
        <_>
          12 0 8 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 4 2 -1.</_>
        <_>
          27 2 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 27 2 -1.</_>
        <_>
          6 12 27 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 8 23 4 2.</_>
        <_>
          8 10 23 4 -1.</_>
        <_>
          14 6 23 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 10 2 -1.</_>
        <_>
          6 9 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 1 14 -1.</_>
        <_>
          0 8 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 10 2 2 -1.</_>
        <_>
          22 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 10 4 2 -1.</_>
        <_>
          22 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 2 2 -1.</_>
        <_>
          28 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 16 4 -1.</_>
        <_>
          3 10 8 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 14 4 -1.</_>
        <_>
          4 10 7 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 6 3 -1.</_>
        <_>
          17 10 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 6 6 -1.</_>
        <_>
          10 2 6 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 2 9 4 -1.</_>
        <_>
          7 5 3 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 7 4 1 2.</_>
        <_>
          26 12 4 1 -1.</_>
        <_>
          30 2 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 4 4 -1.</_>
        <_>
          10 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 2 2 -1.</_>
        <_>
          16 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 12 2 -1.</_>
        <_>
          7 11 6 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 3 6 -1.</_>
        <_>
          11 8 3 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 2 5 2.</_>
        <_>
          5 8 2 5 -1.</_>
        <_>
          31 8 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 3 4 -1.</_>
        <_>
          29 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 10 3 4 -1.</_>
        <_>
          30 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 12 16 3 -1.</_>
        <_>
          5 12 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 4 1 -1.</_>
        <_>
          14 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 10 6 3 -1.</_>
        <_>
          32 11 6 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 6 1 -1.</_>
        <_>
          9 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 6 4 4 -1.</_>
        <_>
          9 7 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 12 5 2 -1.</_>
        <_>
          24 13 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 9 5 1 -1.</_>
        <_>
          23 14 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 1 4 -1.</_>
        <_>
          8 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 24 2 -1.</_>
        <_>
          14 4 12 1 2.</_>
        <_>
          26 5 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 3 7 2 -1.</_>
        <_>
          29 3 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 9 4 6 -1.</_>
        <_>
          26 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 7 10 8 -1.</_>
        <_>
          24 7 5 4 2.</_>
        <_>
          29 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 36 2 -1.</_>
        <_>
          14 7 12 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 8 2 7 -1.</_>
        <_>
          23 8 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 3 12 -1.</_>
        <_>
          0 6 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 5 2 -1.</_>
        <_>
          20 10 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 5 12 9 -1.</_>
        <_>
          26 8 12 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 2 3 -1.</_>
        <_>
          21 11 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 2 5 -1.</_>
        <_>
          6 5 1 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 2 2 -1.</_>
        <_>
          11 4 1 1 2.</_>
        <_>
          12 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 10 6 1 -1.</_>
        <_>
          17 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 4 2 -1.</_>
        <_>
          26 8 2 1 2.</_>
        <_>
          28 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 2 2 -1.</_>
        <_>
          11 5 1 1 2.</_>
        <_>
          12 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 10 6 -1.</_>
        <_>
          3 11 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 6 4 9 -1.</_>
        <_>
          25 6 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 3 9 12 -1.</_>
        <_>
          30 3 3 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 8 1 -1.</_>
        <_>
          4 10 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 3 8 -1.</_>
        <_>
          14 4 1 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 8 10 2 -1.</_>
        <_>
          13 9 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 4 6 -1.</_>
        <_>
          32 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 6 -1.</_>
        <_>
          14 9 1 3 2.</_>
        <_>
          15 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 6 4 -1.</_>
        <_>
          11 10 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 8 12 5 -1.</_>
        <_>
          28 8 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 6 9 2 2.</_>
        <_>
          5 13 9 2 -1.</_>
        <_>
          25 13 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 4 -1.</_>
        <_>
          14 9 1 2 2.</_>
        <_>
          15 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 8 1 4 -1.</_>
        <_>
          10 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 0 3 2 -1.</_>
        <_>
          23 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 0 3 4 -1.</_>
        <_>
          23 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 13 2 1 -1.</_>
        <_>
          37 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 9 4 4 -1.</_>
        <_>
          27 9 2 2 2.</_>
        <_>
          29 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 0 1 8 -1.</_>
        <_>
          27 2 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 7 1 4 2.</_>
        <_>
          9 10 1 4 -1.</_>
        <_>
          15 10 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 7 3 -1.</_>
        <_>
          17 13 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 20 1 -1.</_>
        <_>
          8 4 20 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 5 8 2 -1.</_>
        <_>
          23 5 4 1 2.</_>
        <_>
          27 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 29 9 -1.</_>
        <_>
          6 7 29 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 9 4 2 -1.</_>
        <_>
          32 9 2 1 2.</_>
        <_>
          34 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 9 2 2 -1.</_>
        <_>
          33 9 1 1 2.</_>
        <_>
          34 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 14 2 1 -1.</_>
        <_>
          26 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 4 4 -1.</_>
        <_>
          10 1 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 6 26 4 -1.</_>
        <_>
          8 8 26 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 7 6 8 -1.</_>
        <_>
          32 7 3 4 2.</_>
        <_>
          35 11 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 10 2 -1.</_>
        <_>
          1 7 5 1 2.</_>
        <_>
          6 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 6 1 9 -1.</_>
        <_>
          37 9 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 2 8 2.</_>
        <_>
          36 4 2 8 -1.</_>
        <_>
          0 4 2 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 5 3 6 -1.</_>
        <_>
          33 7 3 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 11 4 3 -1.</_>
        <_>
          5 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 10 1 3 -1.</_>
        <_>
          3 11 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 5 4 -1.</_>
        <_>
          25 13 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 10 2 -1.</_>
        <_>
          0 0 5 1 2.</_>
        <_>
          5 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 4 18 4 -1.</_>
        <_>
          8 4 6 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 4 5 -1.</_>
        <_>
          3 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 3 4 -1.</_>
        <_>
          12 8 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 3 2 -1.</_>
        <_>
          20 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 27 6 -1.</_>
        <_>
          11 5 27 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 13 4 1 -1.</_>
        <_>
          21 11 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 16 6 -1.</_>
        <_>
          3 9 8 3 2.</_>
        <_>
          11 12 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 10 1 -1.</_>
        <_>
          12 5 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 6 5 -1.</_>
        <_>
          30 9 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 4 2 -1.</_>
        <_>
          18 9 2 1 2.</_>
        <_>
          20 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 11 12 2 -1.</_>
        <_>
          18 11 6 1 2.</_>
        <_>
          24 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 18 2 -1.</_>
        <_>
          16 11 9 1 2.</_>
        <_>
          25 12 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 11 3 3 -1.</_>
        <_>
          31 12 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 2 -1.</_>
        <_>
          14 9 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 6 5 6 -1.</_>
        <_>
          0 8 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 32 3 -1.</_>
        <_>
          11 11 16 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 6 6 -1.</_>
        <_>
          9 9 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 4 3 -1.</_>
        <_>
          7 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 3 4 -1.</_>
        <_>
          11 4 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 3 4 4 -1.</_>
        <_>
          6 4 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 2 3 8 -1.</_>
        <_>
          8 2 3 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          36 0 2 6 -1.</_>
        <_>
          26 8 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 10 1 1 -1.</_>
        <_>
          23 10 1 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 1 4 6 -1.</_>
        <_>
          31 2 2 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 10 4 4 -1.</_>
        <_>
          26 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 2 2 -1.</_>
        <_>
          15 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 4 14 2 -1.</_>
        <_>
          14 4 7 1 2.</_>
        <_>
          21 5 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 9 14 6 -1.</_>
        <_>
          24 11 14 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 24 8 -1.</_>
        <_>
          2 7 24 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 14 3 1 2.</_>
        <_>
          25 11 3 1 -1.</_>
        <_>
          9 11 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 14 6 1 2.</_>
        <_>
          23 10 6 1 -1.</_>
        <_>
          9 10 6 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 13 14 1 -1.</_>
        <_>
          2 9 14 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 8 1 -1.</_>
        <_>
          4 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 11 5 2 -1.</_>
        <_>
          24 12 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 15 3 -1.</_>
        <_>
          13 12 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 0 8 4 -1.</_>
        <_>
          26 0 4 2 2.</_>
        <_>
          30 2 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 0 3 3 -1.</_>
        <_>
          28 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 11 2 4 -1.</_>
        <_>
          23 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 11 1 2 -1.</_>
        <_>
          33 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 6 2 3 -1.</_>
        <_>
          34 7 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 7 10 8 -1.</_>
        <_>
          4 7 5 4 2.</_>
        <_>
          9 11 5 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 6 2 -1.</_>
        <_>
          8 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 4 2 -1.</_>
        <_>
          28 8 2 1 2.</_>
        <_>
          30 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 5 3 -1.</_>
        <_>
          29 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 7 6 2 -1.</_>
        <_>
          28 9 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 11 1 3 -1.</_>
        <_>
          8 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 6 8 1 -1.</_>
        <_>
          21 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 0 1 6 2.</_>
        <_>
          0 5 1 6 -1.</_>
        <_>
          0 5 1 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 2 2 -1.</_>
        <_>
          19 9 1 1 2.</_>
        <_>
          20 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 10 1 2.</_>
        <_>
          3 8 10 1 -1.</_>
        <_>
          25 8 10 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 8 4 2 -1.</_>
        <_>
          21 8 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 8 15 2 2.</_>
        <_>
          2 7 15 2 -1.</_>
        <_>
          8 7 15 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 6 4 -1.</_>
        <_>
          9 8 3 2 2.</_>
        <_>
          12 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 5 6 -1.</_>
        <_>
          6 7 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 1 1 2.</_>
        <_>
          3 8 1 1 -1.</_>
        <_>
          11 8 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 4 3 3 -1.</_>
        <_>
          17 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 2 12 1 -1.</_>
        <_>
          21 5 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 10 2 1 -1.</_>
        <_>
          15 10 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 4 3 3 -1.</_>
        <_>
          16 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 0 15 2 2.</_>
        <_>
          13 0 15 2 -1.</_>
        <_>
          23 0 15 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 0 12 2 -1.</_>
        <_>
          26 1 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 13 1 2 -1.</_>
        <_>
          36 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 4 1 -1.</_>
        <_>
          21 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 11 4 -1.</_>
        <_>
          14 12 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 13 8 2 -1.</_>
        <_>
          11 14 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 4 6 -1.</_>
        <_>
          8 4 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 7 16 2 -1.</_>
        <_>
          4 7 8 1 2.</_>
        <_>
          12 8 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 1 6 -1.</_>
        <_>
          24 8 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 7 3 -1.</_>
        <_>
          22 11 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 3 3 -1.</_>
        <_>
          30 10 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 4 3 1 -1.</_>
        <_>
          13 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 2 4 4 -1.</_>
        <_>
          30 3 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 4 3 -1.</_>
        <_>
          14 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 14 8 1 -1.</_>
        <_>
          25 14 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 9 4 4 -1.</_>
        <_>
          34 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 6 14 8 -1.</_>
        <_>
          22 6 7 4 2.</_>
        <_>
          29 10 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 13 6 -1.</_>
        <_>
          20 10 13 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 11 2 2 -1.</_>
        <_>
          2 11 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 0 3 2 -1.</_>
        <_>
          22 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 15 12 -1.</_>
        <_>
          4 5 15 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 22 2 -1.</_>
        <_>
          8 8 11 1 2.</_>
        <_>
          19 9 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 22 1 2.</_>
        <_>
          5 8 22 1 -1.</_>
        <_>
          15 4 22 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 11 2 1 -1.</_>
        <_>
          2 11 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 13 26 2 -1.</_>
        <_>
          0 13 13 1 2.</_>
        <_>
          13 14 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 2 5 -1.</_>
        <_>
          14 10 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 32 2 -1.</_>
        <_>
          0 13 16 1 2.</_>
        <_>
          16 14 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 4 4 2 -1.</_>
        <_>
          25 4 2 1 2.</_>
        <_>
          27 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 22 14 -1.</_>
        <_>
          5 1 11 7 2.</_>
        <_>
          16 8 11 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 0 11 4 -1.</_>
        <_>
          8 0 11 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 7 2 6 -1.</_>
        <_>
          28 7 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 0 2 12 -1.</_>
        <_>
          24 8 1 6 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 8 6 2 -1.</_>
        <_>
          30 8 3 1 2.</_>
        <_>
          33 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 8 14 7 -1.</_>
        <_>
          31 8 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 3 3 -1.</_>
        <_>
          23 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 4 6 -1.</_>
        <_>
          20 8 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 2 2 -1.</_>
        <_>
          3 9 1 1 2.</_>
        <_>
          4 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 0 1 3 -1.</_>
        <_>
          15 0 1 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 6 2 -1.</_>
        <_>
          2 9 3 1 2.</_>
        <_>
          5 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 6 2 -1.</_>
        <_>
          3 3 6 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 8 10 2 -1.</_>
        <_>
          7 8 5 1 2.</_>
        <_>
          12 9 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 12 5 2 -1.</_>
        <_>
          11 6 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 2 -1.</_>
        <_>
          19 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 11 4 1 2.</_>
        <_>
          12 8 4 1 -1.</_>
        <_>
          32 14 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 2 3 13 -1.</_>
        <_>
          22 1 3 13 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 9 6 6 -1.</_>
        <_>
          15 11 3 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 24 4 -1.</_>
        <_>
          6 12 24 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 5 3 -1.</_>
        <_>
          10 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 11 12 4 -1.</_>
        <_>
          6 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 4 7 -1.</_>
        <_>
          18 8 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 6 5 -1.</_>
        <_>
          20 10 2 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 28 1 2.</_>
        <_>
          0 13 28 1 -1.</_>
        <_>
          8 5 28 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 3 5 -1.</_>
        <_>
          31 8 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 11 3 2 -1.</_>
        <_>
          8 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 26 6 -1.</_>
        <_>
          21 7 13 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 6 4 -1.</_>
        <_>
          9 10 3 2 2.</_>
        <_>
          12 12 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 4 1 -1.</_>
        <_>
          27 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 8 6 5 -1.</_>
        <_>
          35 8 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 1 3 2.</_>
        <_>
          5 9 1 3 -1.</_>
        <_>
          25 9 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 20 3 -1.</_>
        <_>
          22 5 10 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 8 4 2.</_>
        <_>
          2 9 8 4 -1.</_>
        <_>
          26 9 8 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 6 1 -1.</_>
        <_>
          28 11 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 5 9 -1.</_>
        <_>
          6 9 5 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 3 4 -1.</_>
        <_>
          17 9 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 9 4 4 -1.</_>
        <_>
          19 9 2 2 2.</_>
        <_>
          21 11 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 12 2 -1.</_>
        <_>
          8 3 6 1 2.</_>
        <_>
          14 4 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 6 2 8 2.</_>
        <_>
          36 3 2 8 -1.</_>
        <_>
          0 3 2 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 7 1 7 2.</_>
        <_>
          0 7 1 7 -1.</_>
        <_>
          28 7 1 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 24 4 -1.</_>
        <_>
          2 9 12 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 6 3 2.</_>
        <_>
          29 9 6 3 -1.</_>
        <_>
          3 9 6 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 3 -1.</_>
        <_>
          15 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 2 2 -1.</_>
        <_>
          36 14 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 2 2 -1.</_>
        <_>
          9 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 12 2 3 -1.</_>
        <_>
          33 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 3 2 -1.</_>
        <_>
          15 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 4 8 10 -1.</_>
        <_>
          27 4 4 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 9 4 5 -1.</_>
        <_>
          26 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 2 8 -1.</_>
        <_>
          0 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 3 4 -1.</_>
        <_>
          5 7 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 11 2 4 -1.</_>
        <_>
          17 11 1 2 2.</_>
        <_>
          18 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 13 20 2 -1.</_>
        <_>
          4 13 10 1 2.</_>
        <_>
          14 14 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 7 4 3 -1.</_>
        <_>
          11 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 5 36 10 -1.</_>
        <_>
          11 5 18 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 6 4 3 -1.</_>
        <_>
          9 7 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 7 12 2 -1.</_>
        <_>
          26 7 6 1 2.</_>
        <_>
          32 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 6 5 6 -1.</_>
        <_>
          26 8 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 0 3 2 -1.</_>
        <_>
          30 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 2 2 -1.</_>
        <_>
          22 10 1 1 2.</_>
        <_>
          23 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 12 7 1 2.</_>
        <_>
          25 11 7 1 -1.</_>
        <_>
          23 13 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 6 8 2 -1.</_>
        <_>
          23 6 4 1 2.</_>
        <_>
          27 7 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 4 3 -1.</_>
        <_>
          26 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 6 6 2 -1.</_>
        <_>
          24 6 3 1 2.</_>
        <_>
          27 7 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 3 1 -1.</_>
        <_>
          27 10 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 1 18 5 -1.</_>
        <_>
          12 1 9 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 3 2 -1.</_>
        <_>
          16 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 3 6 12 -1.</_>
        <_>
          12 3 3 6 2.</_>
        <_>
          15 9 3 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 7 3 2.</_>
        <_>
          26 8 7 3 -1.</_>
        <_>
          26 12 7 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 12 3 1 -1.</_>
        <_>
          27 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 6 2 -1.</_>
        <_>
          32 9 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 8 4 6 -1.</_>
        <_>
          15 8 2 3 2.</_>
        <_>
          17 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 4 2 -1.</_>
        <_>
          3 10 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 6 3 1 -1.</_>
        <_>
          17 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 5 2 4 -1.</_>
        <_>
          37 5 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 8 8 -1.</_>
        <_>
          24 7 4 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 8 2 2 -1.</_>
        <_>
          25 8 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 0 11 2 -1.</_>
        <_>
          13 1 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 20 2 2.</_>
        <_>
          12 1 20 2 -1.</_>
        <_>
          18 13 20 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 12 10 -1.</_>
        <_>
          1 5 12 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 8 2 -1.</_>
        <_>
          27 8 4 1 2.</_>
        <_>
          31 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 6 4 -1.</_>
        <_>
          15 8 3 2 2.</_>
        <_>
          18 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 3 4 -1.</_>
        <_>
          9 10 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 31 9 -1.</_>
        <_>
          2 9 31 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 4 8 1 -1.</_>
        <_>
          13 4 4 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 12 4 3 -1.</_>
        <_>
          15 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 6 2 -1.</_>
        <_>
          8 11 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 4 3 -1.</_>
        <_>
          9 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          33 8 5 6 -1.</_>
        <_>
          33 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 12 8 -1.</_>
        <_>
          5 7 6 4 2.</_>
        <_>
          11 11 6 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 10 6 4 -1.</_>
        <_>
          8 10 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 18 1 -1.</_>
        <_>
          5 10 18 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 10 4 -1.</_>
        <_>
          15 7 5 2 2.</_>
        <_>
          20 9 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 0 3 3 -1.</_>
        <_>
          31 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 12 2 3 -1.</_>
        <_>
          36 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 10 2 -1.</_>
        <_>
          5 4 5 1 2.</_>
        <_>
          10 5 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 5 4 10 -1.</_>
        <_>
          12 5 2 5 2.</_>
        <_>
          14 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 10 14 4 -1.</_>
        <_>
          19 10 7 2 2.</_>
        <_>
          26 12 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 2 2 -1.</_>
        <_>
          26 9 1 1 2.</_>
        <_>
          27 10 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 5 8 1 -1.</_>
        <_>
          21 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 2 3 -1.</_>
        <_>
          17 10 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 11 8 2 -1.</_>
        <_>
          27 11 4 1 2.</_>
        <_>
          31 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 28 2 -1.</_>
        <_>
          7 13 14 1 2.</_>
        <_>
          21 14 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 6 2 -1.</_>
        <_>
          4 8 3 1 2.</_>
        <_>
          7 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 11 9 2 -1.</_>
        <_>
          9 11 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 2 8 -1.</_>
        <_>
          1 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 2 6 -1.</_>
        <_>
          0 12 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 3 1 2.</_>
        <_>
          20 5 3 1 -1.</_>
        <_>
          24 5 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 2 5 -1.</_>
        <_>
          21 9 1 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 12 22 2 -1.</_>
        <_>
          10 12 11 1 2.</_>
        <_>
          21 13 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 3 3 -1.</_>
        <_>
          19 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 4 2 -1.</_>
        <_>
          22 12 4 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 8 2 5 2.</_>
        <_>
          28 10 2 5 -1.</_>
        <_>
          34 6 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 3 2 -1.</_>
        <_>
          10 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 5 2 1 2.</_>
        <_>
          21 5 2 1 -1.</_>
        <_>
          25 5 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 10 8 2 -1.</_>
        <_>
          14 11 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 25 3 -1.</_>
        <_>
          8 10 25 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 2 2 -1.</_>
        <_>
          2 8 1 1 2.</_>
        <_>
          3 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 4 2 -1.</_>
        <_>
          22 4 2 1 2.</_>
        <_>
          24 5 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 27 5 2.</_>
        <_>
          8 2 27 5 -1.</_>
        <_>
          4 10 27 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 0 27 12 -1.</_>
        <_>
          4 3 27 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 6 1 -1.</_>
        <_>
          3 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 4 4 4 -1.</_>
        <_>
          32 4 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 14 8 1 2.</_>
        <_>
          0 9 8 1 -1.</_>
        <_>
          30 9 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 6 4 3 -1.</_>
        <_>
          19 7 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 8 8 6 -1.</_>
        <_>
          6 10 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 6 2 -1.</_>
        <_>
          1 12 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 6 2 -1.</_>
        <_>
          7 7 3 1 2.</_>
        <_>
          10 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 6 2 -1.</_>
        <_>
          0 11 3 1 2.</_>
        <_>
          3 12 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 4 -1.</_>
        <_>
          18 10 1 2 2.</_>
        <_>
          19 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 6 4 4 -1.</_>
        <_>
          16 6 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 8 26 2 -1.</_>
        <_>
          3 9 26 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 7 10 6 -1.</_>
        <_>
          23 9 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 10 2 2 -1.</_>
        <_>
          10 10 1 1 2.</_>
        <_>
          11 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 20 2 -1.</_>
        <_>
          7 0 10 1 2.</_>
        <_>
          17 1 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 9 10 2 -1.</_>
        <_>
          25 9 5 1 2.</_>
        <_>
          30 10 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 26 2 -1.</_>
        <_>
          11 4 13 1 2.</_>
        <_>
          24 5 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 11 2 4 -1.</_>
        <_>
          22 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 6 1 -1.</_>
        <_>
          8 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 16 1 -1.</_>
        <_>
          8 6 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 7 5 7 2.</_>
        <_>
          19 4 5 7 -1.</_>
        <_>
          1 4 5 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 4 3 3 -1.</_>
        <_>
          20 4 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 9 1 6 -1.</_>
        <_>
          28 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 5 1 9 -1.</_>
        <_>
          37 8 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 7 2 4 -1.</_>
        <_>
          15 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 6 4 -1.</_>
        <_>
          18 7 3 2 2.</_>
        <_>
          21 9 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 2 2 -1.</_>
        <_>
          10 5 1 1 2.</_>
        <_>
          11 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 15 3 -1.</_>
        <_>
          18 8 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 11 21 2 2.</_>
        <_>
          15 5 21 2 -1.</_>
        <_>
          9 5 21 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 24 1 2.</_>
        <_>
          0 13 24 1 -1.</_>
        <_>
          14 13 24 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 4 3 -1.</_>
        <_>
          28 6 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 2 16 12 -1.</_>
        <_>
          19 2 8 6 2.</_>
        <_>
          27 8 8 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 0 3 3 -1.</_>
        <_>
          32 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 0 3 5 -1.</_>
        <_>
          16 0 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 6 8 -1.</_>
        <_>
          19 2 2 8 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 7 28 2 -1.</_>
        <_>
          5 7 14 1 2.</_>
        <_>
          19 8 14 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 12 3 3 -1.</_>
        <_>
          21 13 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 4 1 -1.</_>
        <_>
          13 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 5 15 7 -1.</_>
        <_>
          15 5 5 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 0 3 2 -1.</_>
        <_>
          26 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 8 2 4 -1.</_>
        <_>
          22 8 1 2 2.</_>
        <_>
          23 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 12 3 1 -1.</_>
        <_>
          28 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 7 7 2 2.</_>
        <_>
          9 8 7 2 -1.</_>
        <_>
          23 8 7 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 13 2 2 -1.</_>
        <_>
          17 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 4 5 6 -1.</_>
        <_>
          26 6 5 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 8 3 7 -1.</_>
        <_>
          27 8 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 8 1 -1.</_>
        <_>
          32 9 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 8 3 -1.</_>
        <_>
          24 6 4 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 11 24 1 -1.</_>
        <_>
          13 11 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 6 2 -1.</_>
        <_>
          13 5 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 7 15 6 -1.</_>
        <_>
          6 9 5 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 4 3 -1.</_>
        <_>
          11 9 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 6 2 2 -1.</_>
        <_>
          11 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 2 2 -1.</_>
        <_>
          10 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 5 4 3 -1.</_>
        <_>
          31 5 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 10 2 -1.</_>
        <_>
          21 12 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 4 4 2.</_>
        <_>
          21 7 4 4 -1.</_>
        <_>
          11 7 4 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 11 8 -1.</_>
        <_>
          14 2 11 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 27 14 -1.</_>
        <_>
          3 0 27 14 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 5 4 5 -1.</_>
        <_>
          9 5 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 9 7 6 -1.</_>
        <_>
          29 11 7 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 6 1 -1.</_>
        <_>
          2 14 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 27 1 2.</_>
        <_>
          6 13 27 1 -1.</_>
        <_>
          4 13 27 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 7 34 8 -1.</_>
        <_>
          19 7 17 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 9 20 6 -1.</_>
        <_>
          14 9 10 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 10 36 2 -1.</_>
        <_>
          11 10 18 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 21 1 -1.</_>
        <_>
          7 8 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 6 4 2 -1.</_>
        <_>
          22 6 2 1 2.</_>
        <_>
          24 7 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 4 2 -1.</_>
        <_>
          15 9 2 1 2.</_>
        <_>
          17 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 0 10 13 -1.</_>
        <_>
          33 0 5 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 6 2 -1.</_>
        <_>
          27 11 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 6 6 3 -1.</_>
        <_>
          6 7 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 2 4 3 -1.</_>
        <_>
          19 3 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 3 18 6 -1.</_>
        <_>
          16 6 18 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 3 3 9 -1.</_>
        <_>
          30 6 3 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 2 1 2 2.</_>
        <_>
          32 4 1 2 -1.</_>
        <_>
          10 0 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 0 6 4 -1.</_>
        <_>
          24 2 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 0 20 13 -1.</_>
        <_>
          20 0 10 13 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 2 2 6 -1.</_>
        <_>
          31 2 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 18 1 -1.</_>
        <_>
          14 5 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 4 4 -1.</_>
        <_>
          14 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 10 3 3 -1.</_>
        <_>
          9 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 2 2 5 -1.</_>
        <_>
          11 8 2 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          37 11 1 4 -1.</_>
        <_>
          37 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 0 1 2 -1.</_>
        <_>
          18 3 1 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 28 7 -1.</_>
        <_>
          7 8 14 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 10 4 2 -1.</_>
        <_>
          7 10 2 1 2.</_>
        <_>
          9 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 3 2 6 -1.</_>
        <_>
          34 3 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 5 28 4 -1.</_>
        <_>
          13 5 14 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 5 2 -1.</_>
        <_>
          16 13 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 28 8 -1.</_>
        <_>
          8 9 28 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 0 3 3 -1.</_>
        <_>
          29 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 5 4 6 -1.</_>
        <_>
          28 7 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 2 4 4 -1.</_>
        <_>
          14 3 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 0 4 2 -1.</_>
        <_>
          1 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 9 4 1 -1.</_>
        <_>
          35 9 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 4 6 -1.</_>
        <_>
          18 8 2 3 2.</_>
        <_>
          20 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 4 19 3 -1.</_>
        <_>
          9 5 19 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 30 3 -1.</_>
        <_>
          5 5 30 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 2 4 4 -1.</_>
        <_>
          36 8 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 0 3 12 -1.</_>
        <_>
          34 0 1 12 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 3 2 2 -1.</_>
        <_>
          36 4 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 6 2 2 -1.</_>
        <_>
          23 6 1 1 2.</_>
        <_>
          24 7 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 7 4 -1.</_>
        <_>
          27 8 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 2 2 -1.</_>
        <_>
          1 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 10 3 3 -1.</_>
        <_>
          1 11 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 5 6 -1.</_>
        <_>
          27 8 5 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 4 2 -1.</_>
        <_>
          0 11 2 1 2.</_>
        <_>
          2 12 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 8 2 4 -1.</_>
        <_>
          21 8 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 3 1 6 2.</_>
        <_>
          36 4 1 6 -1.</_>
        <_>
          18 2 1 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 9 4 5 -1.</_>
        <_>
          35 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 5 8 4 -1.</_>
        <_>
          7 5 4 2 2.</_>
        <_>
          11 7 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 2 4 -1.</_>
        <_>
          14 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 3 6 6 -1.</_>
        <_>
          7 5 6 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 13 1 2 -1.</_>
        <_>
          0 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 5 3 -1.</_>
        <_>
          2 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 0 9 4 -1.</_>
        <_>
          19 1 9 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 7 3 3 -1.</_>
        <_>
          22 8 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 14 24 1 -1.</_>
        <_>
          9 14 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 20 2 -1.</_>
        <_>
          5 9 10 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 11 4 1 -1.</_>
        <_>
          28 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 12 12 1 2.</_>
        <_>
          13 10 12 1 -1.</_>
        <_>
          15 14 12 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 1 4 2.</_>
        <_>
          25 10 1 4 -1.</_>
        <_>
          29 10 1 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 10 2 3 2.</_>
        <_>
          23 10 2 3 -1.</_>
        <_>
          29 10 2 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 7 4 2 -1.</_>
        <_>
          8 8 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 5 6 3 -1.</_>
        <_>
          7 7 2 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 2 2.</_>
        <_>
          36 10 2 2 -1.</_>
        <_>
          0 10 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 36 2 -1.</_>
        <_>
          16 8 18 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 8 2 -1.</_>
        <_>
          19 9 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 6 4 -1.</_>
        <_>
          8 10 3 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 5 30 9 -1.</_>
        <_>
          4 8 30 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 4 2 -1.</_>
        <_>
          17 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 22 4 2.</_>
        <_>
          1 11 22 4 -1.</_>
        <_>
          15 11 22 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 12 4 2 -1.</_>
        <_>
          25 13 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 2 4 -1.</_>
        <_>
          17 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 6 3 2.</_>
        <_>
          9 1 6 3 -1.</_>
        <_>
          3 11 6 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 4 17 2 2.</_>
        <_>
          1 7 17 2 -1.</_>
        <_>
          21 7 17 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 10 3 3 -1.</_>
        <_>
          7 10 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 4 9 -1.</_>
        <_>
          7 5 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 2 2 -1.</_>
        <_>
          17 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 2 5 2.</_>
        <_>
          5 10 2 5 -1.</_>
        <_>
          31 10 2 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 7 6 5 2.</_>
        <_>
          22 7 6 5 -1.</_>
        <_>
          12 7 6 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 23 8 -1.</_>
        <_>
          11 9 23 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 4 7 3 -1.</_>
        <_>
          27 5 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          8 6 3 7 -1.</_>
        <_>
          9 6 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 12 1 2 -1.</_>
        <_>
          36 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 3 2 10 -1.</_>
        <_>
          0 10 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 3 -1.</_>
        <_>
          0 9 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 12 3 2 -1.</_>
        <_>
          9 13 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 11 4 -1.</_>
        <_>
          0 12 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 9 21 6 -1.</_>
        <_>
          7 11 7 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 13 6 2 -1.</_>
        <_>
          22 13 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 2 3 -1.</_>
        <_>
          11 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 5 8 6 -1.</_>
        <_>
          24 7 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 10 4 5 -1.</_>
        <_>
          34 10 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 9 3 3 -1.</_>
        <_>
          29 10 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 6 16 9 -1.</_>
        <_>
          25 6 8 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 5 6 4 -1.</_>
        <_>
          30 6 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 9 2 3 -1.</_>
        <_>
          0 9 2 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 5 3 -1.</_>
        <_>
          19 8 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 12 2 3 -1.</_>
        <_>
          22 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 3 5 -1.</_>
        <_>
          9 10 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 11 2 4 -1.</_>
        <_>
          32 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 9 3 -1.</_>
        <_>
          18 6 3 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 2 2 -1.</_>
        <_>
          9 11 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 15 9 -1.</_>
        <_>
          7 5 5 9 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 6 4 4 -1.</_>
        <_>
          12 7 4 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 0 3 3 -1.</_>
        <_>
          5 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 12 2 -1.</_>
        <_>
          10 1 12 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 3 3 -1.</_>
        <_>
          0 8 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 9 2 2 -1.</_>
        <_>
          13 11 2 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 2 2 -1.</_>
        <_>
          9 14 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 23 1 2.</_>
        <_>
          1 5 23 1 -1.</_>
        <_>
          15 5 23 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 8 7 4 -1.</_>
        <_>
          14 10 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 6 2 -1.</_>
        <_>
          9 11 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 3 2 -1.</_>
        <_>
          17 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 12 3 -1.</_>
        <_>
          15 6 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 3 11 -1.</_>
        <_>
          17 1 1 11 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 5 3 1 -1.</_>
        <_>
          13 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 3 4 -1.</_>
        <_>
          7 10 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 4 2 -1.</_>
        <_>
          16 9 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 1 3 -1.</_>
        <_>
          5 12 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 7 2 -1.</_>
        <_>
          12 4 7 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 4 16 11 2.</_>
        <_>
          22 2 16 11 -1.</_>
        <_>
          0 2 16 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 10 6 -1.</_>
        <_>
          3 11 5 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 3 1 12 -1.</_>
        <_>
          0 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 10 3 2 -1.</_>
        <_>
          30 10 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 1 4 8 -1.</_>
        <_>
          33 1 2 8 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 10 4 4 -1.</_>
        <_>
          19 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 5 8 2 -1.</_>
        <_>
          25 12 8 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 3 14 2 -1.</_>
        <_>
          15 3 7 1 2.</_>
        <_>
          22 4 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 4 8 10 -1.</_>
        <_>
          26 4 4 10 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 1 11 3 -1.</_>
        <_>
          20 2 11 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 6 3 2.</_>
        <_>
          6 8 6 3 -1.</_>
        <_>
          4 4 6 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 2 2 -1.</_>
        <_>
          20 7 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 2 2 -1.</_>
        <_>
          20 7 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 20 1 -1.</_>
        <_>
          23 8 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 3 14 2 -1.</_>
        <_>
          7 3 7 1 2.</_>
        <_>
          14 4 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 4 5 6 -1.</_>
        <_>
          6 6 5 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 2 1 7 2.</_>
        <_>
          1 0 1 7 -1.</_>
        <_>
          1 0 1 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 3 2 -1.</_>
        <_>
          7 1 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 3 1 3 -1.</_>
        <_>
          23 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 8 3 1 -1.</_>
        <_>
          14 13 3 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 14 6 -1.</_>
        <_>
          22 10 7 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 4 3 -1.</_>
        <_>
          8 9 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 8 10 6 -1.</_>
        <_>
          23 8 5 3 2.</_>
        <_>
          28 11 5 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 7 3 4 -1.</_>
        <_>
          21 8 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 4 2 2 -1.</_>
        <_>
          16 4 1 1 2.</_>
        <_>
          17 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 12 8 1 2.</_>
        <_>
          3 10 8 1 -1.</_>
        <_>
          7 14 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 11 4 4 -1.</_>
        <_>
          16 11 2 2 2.</_>
        <_>
          18 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 3 2 -1.</_>
        <_>
          29 11 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 12 36 2 -1.</_>
        <_>
          0 12 18 1 2.</_>
        <_>
          18 13 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 8 4 1 2.</_>
        <_>
          34 10 4 1 -1.</_>
        <_>
          32 10 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 2 3 6 -1.</_>
        <_>
          4 4 3 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 1 17 6 -1.</_>
        <_>
          7 3 17 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 8 3 6 -1.</_>
        <_>
          28 8 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 4 2 1 -1.</_>
        <_>
          31 9 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 2 6 -1.</_>
        <_>
          16 0 1 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 0 5 2 -1.</_>
        <_>
          24 1 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 34 7 -1.</_>
        <_>
          19 0 17 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 4 3 3 -1.</_>
        <_>
          33 5 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 2 2 -1.</_>
        <_>
          19 11 1 1 2.</_>
        <_>
          20 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 8 3 3 -1.</_>
        <_>
          27 9 1 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 8 2 3 -1.</_>
        <_>
          12 9 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 0 23 2 2.</_>
        <_>
          3 5 23 2 -1.</_>
        <_>
          1 5 23 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 3 4 8 -1.</_>
        <_>
          19 5 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 7 14 3 -1.</_>
        <_>
          6 8 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 6 4 6 -1.</_>
        <_>
          6 8 4 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 26 6 -1.</_>
        <_>
          23 2 13 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 8 4 3 -1.</_>
        <_>
          34 8 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 0 33 7 -1.</_>
        <_>
          14 0 11 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 13 2 2 -1.</_>
        <_>
          10 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 4 4 4 -1.</_>
        <_>
          6 5 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 3 4 5 -1.</_>
        <_>
          5 3 2 5 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 4 2 2 -1.</_>
        <_>
          15 4 1 1 2.</_>
        <_>
          16 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 1 3 -1.</_>
        <_>
          17 4 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          32 6 6 8 -1.</_>
        <_>
          32 6 3 4 2.</_>
        <_>
          35 10 3 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 13 3 1 2.</_>
        <_>
          16 14 3 1 -1.</_>
        <_>
          24 12 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 9 12 4 -1.</_>
        <_>
          8 9 6 2 2.</_>
        <_>
          14 11 6 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 16 1 -1.</_>
        <_>
          18 11 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 2 1 -1.</_>
        <_>
          20 11 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          14 10 3 2 -1.</_>
        <_>
          14 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 9 5 2 2.</_>
        <_>
          2 4 5 2 -1.</_>
        <_>
          10 4 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 1 8 -1.</_>
        <_>
          0 8 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 13 3 1 -1.</_>
        <_>
          8 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 2 4 2.</_>
        <_>
          24 10 2 4 -1.</_>
        <_>
          12 10 2 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 15 4 -1.</_>
        <_>
          5 9 15 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 5 3 4 -1.</_>
        <_>
          25 5 3 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 5 2 2 -1.</_>
        <_>
          20 5 1 1 2.</_>
        <_>
          21 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 10 4 4 -1.</_>
        <_>
          14 10 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 11 10 2.</_>
        <_>
          22 5 11 10 -1.</_>
        <_>
          6 5 11 10 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 11 2 2 -1.</_>
        <_>
          20 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 9 6 6 -1.</_>
        <_>
          1 9 3 3 2.</_>
        <_>
          4 12 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 10 6 2 -1.</_>
        <_>
          0 10 3 1 2.</_>
        <_>
          3 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 6 6 -1.</_>
        <_>
          28 9 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 11 3 2 -1.</_>
        <_>
          29 11 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 2 6 -1.</_>
        <_>
          0 6 1 3 2.</_>
        <_>
          1 9 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 8 4 -1.</_>
        <_>
          12 8 4 2 2.</_>
        <_>
          16 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 36 8 -1.</_>
        <_>
          9 2 18 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 11 1 2.</_>
        <_>
          25 3 11 1 -1.</_>
        <_>
          7 3 11 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 11 26 2 -1.</_>
        <_>
          0 11 13 1 2.</_>
        <_>
          13 12 13 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 2 2 -1.</_>
        <_>
          20 4 1 1 2.</_>
        <_>
          21 5 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 0 3 4 -1.</_>
        <_>
          6 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 7 6 6 -1.</_>
        <_>
          29 7 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 3 9 3 -1.</_>
        <_>
          21 4 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 10 1 1 2.</_>
        <_>
          10 5 1 1 -1.</_>
        <_>
          0 5 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 5 1 1 2.</_>
        <_>
          6 3 1 1 -1.</_>
        <_>
          12 7 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 14 4 1 -1.</_>
        <_>
          35 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 8 9 6 -1.</_>
        <_>
          7 10 9 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 8 6 -1.</_>
        <_>
          3 10 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 2 2 2.</_>
        <_>
          15 10 2 2 -1.</_>
        <_>
          21 10 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 8 4 2 -1.</_>
        <_>
          34 8 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 4 2 -1.</_>
        <_>
          3 13 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 12 5 3 -1.</_>
        <_>
          31 13 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 1 3 7 2.</_>
        <_>
          35 0 3 7 -1.</_>
        <_>
          1 0 3 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 1 2 -1.</_>
        <_>
          15 9 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 0 1 1 2.</_>
        <_>
          21 8 1 1 -1.</_>
        <_>
          37 8 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 5 4 4 -1.</_>
        <_>
          23 5 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 8 12 3 -1.</_>
        <_>
          0 9 12 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 11 19 3 -1.</_>
        <_>
          7 11 19 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 1 4 -1.</_>
        <_>
          9 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 11 2 2 -1.</_>
        <_>
          20 11 1 1 2.</_>
        <_>
          21 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 0 6 4 -1.</_>
        <_>
          32 2 2 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 9 3 6 -1.</_>
        <_>
          10 9 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 1 4 6 -1.</_>
        <_>
          4 1 2 3 2.</_>
        <_>
          6 4 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 3 2 8 -1.</_>
        <_>
          11 3 1 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 2 2 -1.</_>
        <_>
          11 3 1 1 2.</_>
        <_>
          12 4 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 14 36 1 -1.</_>
        <_>
          19 14 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 4 4 -1.</_>
        <_>
          5 11 2 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 11 11 4 -1.</_>
        <_>
          27 13 11 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 1 16 14 -1.</_>
        <_>
          19 1 8 7 2.</_>
        <_>
          27 8 8 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 12 6 2 -1.</_>
        <_>
          8 12 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 14 12 1 -1.</_>
        <_>
          25 14 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 13 36 2 -1.</_>
        <_>
          1 13 18 1 2.</_>
        <_>
          19 14 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 5 6 6 -1.</_>
        <_>
          6 7 6 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 3 15 9 -1.</_>
        <_>
          19 6 15 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 6 20 9 -1.</_>
        <_>
          14 9 20 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 17 1 2.</_>
        <_>
          12 2 17 1 -1.</_>
        <_>
          18 14 17 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 2 15 7 2.</_>
        <_>
          15 1 15 7 -1.</_>
        <_>
          11 3 15 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 9 2 4 -1.</_>
        <_>
          12 10 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          0 9 1 6 -1.</_>
        <_>
          9 1 1 6 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 15 1 -1.</_>
        <_>
          5 8 5 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 13 11 2 -1.</_>
        <_>
          3 14 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 16 1 2.</_>
        <_>
          1 2 16 1 -1.</_>
        <_>
          13 2 16 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 12 3 1 2.</_>
        <_>
          12 10 3 1 -1.</_>
        <_>
          20 10 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 5 2 9 -1.</_>
        <_>
          36 8 2 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 1 2 6 -1.</_>
        <_>
          34 3 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          27 6 4 8 -1.</_>
        <_>
          28 6 2 8 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 4 2 11 2.</_>
        <_>
          0 2 2 11 -1.</_>
        <_>
          36 2 2 11 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 10 1 1 2.</_>
        <_>
          9 7 1 1 -1.</_>
        <_>
          27 7 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 7 10 2 -1.</_>
        <_>
          25 7 5 1 2.</_>
        <_>
          30 8 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 8 12 1 -1.</_>
        <_>
          6 8 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 10 6 5 -1.</_>
        <_>
          14 10 3 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 0 3 4 -1.</_>
        <_>
          24 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 8 2 3 -1.</_>
        <_>
          9 9 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 14 4 1 -1.</_>
        <_>
          34 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 2 3 3 -1.</_>
        <_>
          35 3 3 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 8 6 -1.</_>
        <_>
          7 11 8 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 11 15 3 -1.</_>
        <_>
          5 12 15 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 5 3 1 -1.</_>
        <_>
          15 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 0 7 3 -1.</_>
        <_>
          9 1 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 1 1 12 -1.</_>
        <_>
          8 5 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 5 10 5 2.</_>
        <_>
          23 10 10 5 -1.</_>
        <_>
          17 0 10 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 0 1 12 2.</_>
        <_>
          22 3 1 12 -1.</_>
        <_>
          16 3 1 12 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 14 3 1 2.</_>
        <_>
          3 8 3 1 -1.</_>
        <_>
          27 8 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 3 8 2 -1.</_>
        <_>
          13 3 8 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          16 2 7 8 -1.</_>
        <_>
          16 4 7 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 0 2 1 2.</_>
        <_>
          14 0 2 1 -1.</_>
        <_>
          4 0 2 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 5 4 -1.</_>
        <_>
          0 7 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 8 1 6 -1.</_>
        <_>
          6 8 1 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 11 14 3 2.</_>
        <_>
          4 10 14 3 -1.</_>
        <_>
          4 12 14 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 5 1 -1.</_>
        <_>
          26 10 5 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 0 6 9 -1.</_>
        <_>
          31 0 3 9 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 8 10 6 -1.</_>
        <_>
          24 10 10 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 12 3 3 -1.</_>
        <_>
          24 13 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 9 2 4 -1.</_>
        <_>
          15 9 1 2 2.</_>
        <_>
          16 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 5 6 3 -1.</_>
        <_>
          28 6 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 12 5 1 2.</_>
        <_>
          28 8 5 1 -1.</_>
        <_>
          10 8 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 11 3 4 -1.</_>
        <_>
          35 11 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 2 1 5 -1.</_>
        <_>
          0 10 1 5 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 0 3 9 -1.</_>
        <_>
          11 3 3 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 5 3 6 -1.</_>
        <_>
          8 5 1 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 3 1 -1.</_>
        <_>
          18 5 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 1 2 6 -1.</_>
        <_>
          14 1 1 6 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 4 3 7 -1.</_>
        <_>
          14 5 1 7 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 9 6 6 -1.</_>
        <_>
          5 9 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 8 16 2 -1.</_>
        <_>
          22 8 8 1 2.</_>
        <_>
          30 9 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 10 2 2 -1.</_>
        <_>
          30 10 1 1 2.</_>
        <_>
          31 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 6 4 9 -1.</_>
        <_>
          4 6 2 9 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 0 4 3 -1.</_>
        <_>
          23 1 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          10 9 28 2 -1.</_>
        <_>
          10 10 28 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 9 16 6 -1.</_>
        <_>
          7 9 8 3 2.</_>
        <_>
          15 12 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 4 1 -1.</_>
        <_>
          8 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 12 4 1 2.</_>
        <_>
          33 14 4 1 -1.</_>
        <_>
          13 14 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 8 2 -1.</_>
        <_>
          22 10 4 1 2.</_>
        <_>
          26 11 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 6 11 8 -1.</_>
        <_>
          12 8 11 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 9 4 1 2.</_>
        <_>
          11 7 4 1 -1.</_>
        <_>
          7 11 4 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 11 6 2 -1.</_>
        <_>
          34 11 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 13 3 1 2.</_>
        <_>
          18 12 3 1 -1.</_>
        <_>
          8 12 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          30 7 8 2 -1.</_>
        <_>
          34 14 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 11 3 3 -1.</_>
        <_>
          8 12 3 3 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 3 2 -1.</_>
        <_>
          28 10 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 12 11 3 -1.</_>
        <_>
          2 13 11 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 7 7 4 -1.</_>
        <_>
          5 8 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 9 4 4 -1.</_>
        <_>
          22 9 2 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 11 3 3 2.</_>
        <_>
          1 10 3 3 -1.</_>
        <_>
          19 12 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 3 9 1 -1.</_>
        <_>
          14 8 9 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 18 4 -1.</_>
        <_>
          26 9 9 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 6 2 6 -1.</_>
        <_>
          29 8 2 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 7 10 4 -1.</_>
        <_>
          13 7 5 2 2.</_>
        <_>
          18 9 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 8 2 -1.</_>
        <_>
          18 10 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 11 4 3 -1.</_>
        <_>
          3 12 4 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 8 7 4 -1.</_>
        <_>
          25 9 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 6 2 -1.</_>
        <_>
          28 10 3 1 2.</_>
        <_>
          31 11 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 14 4 1 -1.</_>
        <_>
          2 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 36 9 -1.</_>
        <_>
          13 3 12 3 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 7 3 7 2.</_>
        <_>
          4 7 3 7 -1.</_>
        <_>
          30 7 3 7 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 7 4 3 -1.</_>
        <_>
          28 8 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 9 3 5 -1.</_>
        <_>
          29 9 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 13 2 2 -1.</_>
        <_>
          25 13 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 8 8 -1.</_>
        <_>
          0 6 4 4 2.</_>
        <_>
          4 10 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 1 6 2.</_>
        <_>
          37 8 1 6 -1.</_>
        <_>
          1 6 1 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 9 2 2.</_>
        <_>
          4 8 9 2 -1.</_>
        <_>
          24 8 9 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 3 5 -1.</_>
        <_>
          28 7 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          21 8 14 6 -1.</_>
        <_>
          21 8 7 3 2.</_>
        <_>
          28 11 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 8 5 4 -1.</_>
        <_>
          18 10 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 14 3 -1.</_>
        <_>
          9 8 14 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 11 4 4 -1.</_>
        <_>
          34 12 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 14 3 1 -1.</_>
        <_>
          1 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 11 4 3 -1.</_>
        <_>
          11 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 4 4 6 -1.</_>
        <_>
          32 6 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          19 5 3 2 -1.</_>
        <_>
          20 5 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 11 9 2 -1.</_>
        <_>
          13 12 9 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 12 3 1 2.</_>
        <_>
          14 11 3 1 -1.</_>
        <_>
          24 11 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 6 -1.</_>
        <_>
          15 9 1 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 8 6 1 2.</_>
        <_>
          16 7 6 1 -1.</_>
        <_>
          32 7 6 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 6 7 3 -1.</_>
        <_>
          27 7 7 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 3 2 10 -1.</_>
        <_>
          37 10 1 5 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 4 4 6 -1.</_>
        <_>
          36 11 2 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 11 2 4 -1.</_>
        <_>
          15 11 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 5 8 3 -1.</_>
        <_>
          28 6 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 4 2 -1.</_>
        <_>
          14 9 2 1 2.</_>
        <_>
          16 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 5 4 3 -1.</_>
        <_>
          33 6 4 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          2 0 4 2 2.</_>
        <_>
          2 1 4 2 -1.</_>
        <_>
          2 1 4 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 10 4 -1.</_>
        <_>
          15 8 5 2 2.</_>
        <_>
          20 10 5 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 2 2 2.</_>
        <_>
          34 8 2 2 -1.</_>
        <_>
          22 12 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 12 36 1 -1.</_>
        <_>
          9 12 18 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 1 8 -1.</_>
        <_>
          0 9 1 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 1 8 14 -1.</_>
        <_>
          27 8 4 7 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 9 1 2.</_>
        <_>
          5 7 9 1 -1.</_>
        <_>
          29 7 9 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 6 4 1 -1.</_>
        <_>
          0 1 4 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 14 2 1 -1.</_>
        <_>
          8 14 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 7 4 7 -1.</_>
        <_>
          9 7 2 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 3 3 3 2.</_>
        <_>
          7 11 3 3 -1.</_>
        <_>
          27 11 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 11 4 3 -1.</_>
        <_>
          9 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          35 12 1 2 -1.</_>
        <_>
          35 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          11 7 3 1 -1.</_>
        <_>
          12 8 1 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          23 2 10 3 -1.</_>
        <_>
          22 3 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          24 2 10 3 -1.</_>
        <_>
          23 3 10 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          9 10 19 3 2.</_>
        <_>
          13 10 19 3 -1.</_>
        <_>
          5 10 19 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 7 5 2 -1.</_>
        <_>
          11 7 5 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          26 9 8 4 -1.</_>
        <_>
          26 10 8 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 4 6 4 -1.</_>
        <_>
          23 4 3 2 2.</_>
        <_>
          26 6 3 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 8 1 -1.</_>
        <_>
          22 4 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 9 9 2.</_>
        <_>
          19 0 9 9 -1.</_>
        <_>
          3 0 9 9 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 2 9 4 -1.</_>
        <_>
          29 2 9 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          7 9 4 5 -1.</_>
        <_>
          8 9 2 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 9 2 3 -1.</_>
        <_>
          3 10 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 13 7 1 2.</_>
        <_>
          30 7 7 1 -1.</_>
        <_>
          4 7 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 10 4 4 -1.</_>
        <_>
          24 10 2 2 2.</_>
        <_>
          26 12 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 8 2 3 -1.</_>
        <_>
          21 8 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 5 2 2 -1.</_>
        <_>
          24 5 1 1 2.</_>
        <_>
          25 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 4 2 -1.</_>
        <_>
          17 1 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 11 2 4 2.</_>
        <_>
          2 9 2 4 -1.</_>
        <_>
          0 9 2 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 3 2 -1.</_>
        <_>
          12 0 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 1 4 -1.</_>
        <_>
          1 5 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 13 6 2 -1.</_>
        <_>
          15 14 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 7 16 4 -1.</_>
        <_>
          3 9 16 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 13 3 2 -1.</_>
        <_>
          26 14 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 8 1 -1.</_>
        <_>
          21 5 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 7 1 2 -1.</_>
        <_>
          28 7 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          30 11 2 3 -1.</_>
        <_>
          30 12 2 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 8 2 2 2.</_>
        <_>
          13 7 2 2 -1.</_>
        <_>
          25 7 2 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 2 2 6 2.</_>
        <_>
          6 0 2 6 -1.</_>
        <_>
          8 0 2 6 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 3 8 3 -1.</_>
        <_>
          27 4 8 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          29 3 5 3 -1.</_>
        <_>
          28 4 5 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 5 2 4 -1.</_>
        <_>
          4 5 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 13 16 1 -1.</_>
        <_>
          11 6 16 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 9 11 6 -1.</_>
        <_>
          2 11 11 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 11 2 2 -1.</_>
        <_>
          15 11 1 1 2.</_>
        <_>
          16 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 0 2 2 -1.</_>
        <_>
          17 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 2 4 9 -1.</_>
        <_>
          21 5 4 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 10 1 4 -1.</_>
        <_>
          27 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 10 2 2 -1.</_>
        <_>
          28 10 1 1 2.</_>
        <_>
          29 11 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 3 3 -1.</_>
        <_>
          12 0 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 13 9 2 -1.</_>
        <_>
          30 13 3 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 10 2 4 -1.</_>
        <_>
          22 10 1 2 2.</_>
        <_>
          23 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 6 3 6 -1.</_>
        <_>
          29 7 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 7 2 1 -1.</_>
        <_>
          19 12 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 5 2 3 -1.</_>
        <_>
          6 5 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 5 2 2 -1.</_>
        <_>
          22 5 1 1 2.</_>
        <_>
          23 6 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 8 1 5 2.</_>
        <_>
          0 7 1 5 -1.</_>
        <_>
          26 9 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 9 1 1 2.</_>
        <_>
          10 4 1 1 -1.</_>
        <_>
          22 14 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 1 28 5 -1.</_>
        <_>
          14 1 14 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 2 4 2 -1.</_>
        <_>
          27 3 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          33 10 4 2 -1.</_>
        <_>
          33 10 2 1 2.</_>
        <_>
          35 11 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 12 11 2 -1.</_>
        <_>
          12 13 11 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 5 6 4 -1.</_>
        <_>
          10 6 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 7 8 2 -1.</_>
        <_>
          6 7 4 1 2.</_>
        <_>
          10 8 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 1 5 1 2.</_>
        <_>
          32 7 5 1 -1.</_>
        <_>
          0 7 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 8 13 1 2.</_>
        <_>
          15 2 13 1 -1.</_>
        <_>
          9 14 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 4 3 4 -1.</_>
        <_>
          21 4 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 2 4 4 -1.</_>
        <_>
          24 3 2 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          1 8 6 6 -1.</_>
        <_>
          3 8 2 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 6 2 4 -1.</_>
        <_>
          4 7 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 9 2 6 -1.</_>
        <_>
          22 9 1 3 2.</_>
        <_>
          23 12 1 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 8 3 4 -1.</_>
        <_>
          9 9 1 4 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          15 1 3 1 -1.</_>
        <_>
          16 1 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 6 4 4 -1.</_>
        <_>
          34 8 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 8 2 4 -1.</_>
        <_>
          15 8 1 2 2.</_>
        <_>
          16 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 3 8 2.</_>
        <_>
          12 1 3 8 -1.</_>
        <_>
          28 1 3 8 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 4 3 7 -1.</_>
        <_>
          22 4 1 7 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 4 2 -1.</_>
        <_>
          9 10 2 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 11 2 1 -1.</_>
        <_>
          17 9 2 1 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 8 2 2 -1.</_>
        <_>
          17 8 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          28 8 2 4 -1.</_>
        <_>
          28 8 1 4 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 5 3 5 -1.</_>
        <_>
          7 6 1 5 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          22 6 4 1 -1.</_>
        <_>
          23 6 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 2 4 3 -1.</_>
        <_>
          28 3 2 3 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          6 8 10 2 -1.</_>
        <_>
          3 12 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 8 32 4 -1.</_>
        <_>
          3 10 32 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 3 1 2.</_>
        <_>
          12 9 3 1 -1.</_>
        <_>
          26 9 3 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 6 8 1 -1.</_>
        <_>
          23 6 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 11 5 2 2.</_>
        <_>
          25 13 5 2 -1.</_>
        <_>
          27 9 5 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 6 11 6 -1.</_>
        <_>
          23 8 11 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 1 3 8 -1.</_>
        <_>
          14 1 1 8 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 13 32 2 -1.</_>
        <_>
          10 7 16 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 12 4 2 -1.</_>
        <_>
          26 13 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 4 20 2 -1.</_>
        <_>
          1 4 10 1 2.</_>
        <_>
          11 5 10 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 4 12 2 -1.</_>
        <_>
          6 4 6 1 2.</_>
        <_>
          12 5 6 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 4 3 -1.</_>
        <_>
          20 9 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 14 3 1 -1.</_>
        <_>
          32 14 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 3 3 2.</_>
        <_>
          3 11 3 3 -1.</_>
        <_>
          31 11 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 1 5 2 -1.</_>
        <_>
          23 6 5 2 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 10 10 2 -1.</_>
        <_>
          8 10 5 1 2.</_>
        <_>
          13 11 5 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 28 2 -1.</_>
        <_>
          24 9 14 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 14 4 1 -1.</_>
        <_>
          10 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 1 6 3 -1.</_>
        <_>
          8 1 3 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 12 4 2 -1.</_>
        <_>
          8 13 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 13 10 2 -1.</_>
        <_>
          6 10 5 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 9 12 6 -1.</_>
        <_>
          24 9 6 3 2.</_>
        <_>
          30 12 6 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 9 4 6 -1.</_>
        <_>
          18 9 2 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 8 6 -1.</_>
        <_>
          16 9 4 6 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          20 5 3 3 -1.</_>
        <_>
          21 6 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 12 8 3 -1.</_>
        <_>
          13 13 8 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 6 8 4 -1.</_>
        <_>
          11 13 4 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 7 1 2 2.</_>
        <_>
          23 1 1 2 -1.</_>
        <_>
          13 1 1 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          28 2 5 9 -1.</_>
        <_>
          21 5 5 9 1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 5 6 4 -1.</_>
        <_>
          26 5 6 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 11 6 3 -1.</_>
        <_>
          27 12 2 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 6 4 -1.</_>
        <_>
          27 11 2 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 9 14 6 -1.</_>
        <_>
          22 9 7 3 2.</_>
        <_>
          29 12 7 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 7 21 6 -1.</_>
        <_>
          7 9 7 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 9 2 2 -1.</_>
        <_>
          9 8 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 0 3 4 -1.</_>
        <_>
          32 0 1 4 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 0 2 2 -1.</_>
        <_>
          11 1 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 5 3 3 -1.</_>
        <_>
          17 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 0 32 8 -1.</_>
        <_>
          1 0 16 4 2.</_>
        <_>
          17 4 16 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 2 8 4 -1.</_>
        <_>
          20 2 4 4 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 5 1 2.</_>
        <_>
          32 8 5 1 -1.</_>
        <_>
          0 8 5 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          31 2 4 1 -1.</_>
        <_>
          31 2 2 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 2 34 2 -1.</_>
        <_>
          3 2 17 1 2.</_>
        <_>
          20 3 17 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          11 3 6 3 2.</_>
        <_>
          9 3 6 3 -1.</_>
        <_>
          13 3 6 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 8 3 2 -1.</_>
        <_>
          16 9 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 8 28 4 2.</_>
        <_>
          8 10 28 4 -1.</_>
        <_>
          0 6 28 4 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 5 4 6 -1.</_>
        <_>
          13 7 4 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          12 9 2 3 -1.</_>
        <_>
          11 10 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 3 2 2 -1.</_>
        <_>
          25 3 1 1 2.</_>
        <_>
          26 4 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 0 3 1 -1.</_>
        <_>
          17 0 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          3 3 6 2 -1.</_>
        <_>
          13 0 3 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          21 0 1 3 2.</_>
        <_>
          31 6 1 3 -1.</_>
        <_>
          11 6 1 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 3 2 -1.</_>
        <_>
          27 10 1 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          25 10 7 2 -1.</_>
        <_>
          25 11 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          5 2 7 4 -1.</_>
        <_>
          5 2 7 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          4 5 7 3 -1.</_>
        <_>
          3 6 7 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 11 2 2.</_>
        <_>
          0 7 11 2 -1.</_>
        <_>
          26 7 11 2 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          6 14 32 1 -1.</_>
        <_>
          14 14 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 1 8 11 -1.</_>
        <_>
          29 1 4 11 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 8 16 1 -1.</_>
        <_>
          26 8 8 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 11 10 4 -1.</_>
        <_>
          8 13 5 2 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 5 3 3 -1.</_>
        <_>
          18 5 1 3 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          24 8 7 4 -1.</_>
        <_>
          24 9 7 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 10 4 4 -1.</_>
        <_>
          17 11 4 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          18 9 1 2 -1.</_>
        <_>
          18 9 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 6 9 3 2.</_>
        <_>
          7 7 9 3 -1.</_>
        <_>
          27 5 9 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 5 36 2 -1.</_>
        <_>
          11 5 18 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          8 3 21 4 -1.</_>
        <_>
          8 4 21 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          33 12 1 2 -1.</_>
        <_>
          33 12 1 1 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          34 8 2 2 -1.</_>
        <_>
          37 12 1 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 8 26 6 -1.</_>
        <_>
          2 8 13 3 2.</_>
        <_>
          15 11 13 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          22 11 2 2 -1.</_>
        <_>
          23 11 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 2 1 -1.</_>
        <_>
          1 13 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 13 3 2 -1.</_>
        <_>
          1 13 1 2 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          7 0 8 1 2.</_>
        <_>
          13 8 8 1 -1.</_>
        <_>
          1 8 8 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 7 1 2.</_>
        <_>
          15 10 7 1 -1.</_>
        <_>
          19 10 7 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 0 6 9 -1.</_>
        <_>
          28 2 2 9 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          30 12 8 1 -1.</_>
        <_>
          32 12 4 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 1 14 14 -1.</_>
        <_>
          0 1 7 7 2.</_>
        <_>
          7 8 7 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 3 9 3 -1.</_>
        <_>
          26 4 9 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 1 2 4 -1.</_>
        <_>
          17 2 2 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 2 3 3 -1.</_>
        <_>
          21 3 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 7 6 2 -1.</_>
        <_>
          27 7 3 1 2.</_>
        <_>
          30 8 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 4 2 -1.</_>
        <_>
          26 9 2 1 2.</_>
        <_>
          28 10 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 0 14 2 -1.</_>
        <_>
          2 0 7 1 2.</_>
        <_>
          9 1 7 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 7 2 6 -1.</_>
        <_>
          32 9 2 2 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 6 11 5 2.</_>
        <_>
          0 9 11 5 -1.</_>
        <_>
          10 9 11 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          12 4 2 7 -1.</_>
        <_>
          13 4 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          15 1 21 6 -1.</_>
        <_>
          22 3 7 2 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          10 2 26 6 -1.</_>
        <_>
          2 2 13 3 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 7 2 7 -1.</_>
        <_>
          35 7 1 7 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          36 13 2 2 -1.</_>
        <_>
          36 14 2 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 1 9 3 -1.</_>
        <_>
          30 4 3 3 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          17 9 15 5 2.</_>
        <_>
          22 7 15 5 -1.</_>
        <_>
          12 7 15 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 12 8 2 -1.</_>
        <_>
          25 8 4 1 4.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          0 2 18 6 -1.</_>
        <_>
          6 2 6 6 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          2 1 6 1 -1.</_>
        <_>
          4 3 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          5 12 3 3 -1.</_>
        <_>
          6 13 1 1 9.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          4 3 6 1 -1.</_>
        <_>
          6 5 2 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          3 5 12 5 -1.</_>
        <_>
          6 5 6 5 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 10 2 4 -1.</_>
        <_>
          16 10 1 2 2.</_>
        <_>
          17 12 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          23 10 3 3 2.</_>
        <_>
          27 12 3 3 -1.</_>
        <_>
          19 8 3 3 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 13 3 1 -1.</_>
        <_>
          26 13 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          9 7 3 5 -1.</_>
        <_>
          10 7 1 5 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          29 5 3 6 -1.</_>
        <_>
          30 6 1 6 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          20 5 16 2 -1.</_>
        <_>
          20 6 16 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 11 2 2 -1.</_>
        <_>
          17 11 1 1 2.</_>
        <_>
          18 12 1 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          17 6 3 1 -1.</_>
        <_>
          18 6 1 1 3.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          25 6 1 1 2.</_>
        <_>
          16 0 1 1 -1.</_>
        <_>
          34 12 1 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          34 11 4 3 -1.</_>
        <_>
          35 11 2 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          1 3 16 3 -1.</_>
        <_>
          5 3 8 3 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          16 6 1 5 2.</_>
        <_>
          32 5 1 5 -1.</_>
        <_>
          0 7 1 5 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          13 10 2 2 -1.</_>
        <_>
          14 10 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          26 9 6 2 -1.</_>
        <_>
          26 9 3 1 2.</_>
        <_>
          29 10 3 1 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          27 4 6 3 -1.</_>
        <_>
          26 5 6 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          35 6 3 3 -1.</_>
        <_>
          34 7 3 1 3.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          13 12 13 1 2.</_>
        <_>
          22 5 13 1 -1.</_>
        <_>
          4 5 13 1 -1.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          14 9 2 2 -1.</_>
        <_>
          15 9 1 2 2.</_></rects>
      <tilted>0</tilted></_>
    <_>
      <rects>
        <_>
          19 7 1 4 -1.</_>
        <_>
          19 7 1 2 2.</_></rects>
      <tilted>1</tilted></_>
    <_>
      <rects>
        <_>
          18 6 2 2 -1.</_>
        <_>
          13 1 2 2 1.</_></rects>
      <tilted>0</tilted></_></features></cascade>
</opencv_storage>
