#include<iostream>
#include<string.h>
#include<math.h>
using namespace std;
int n,m,t;
int si,sj,ei,ej;
int can=0;
char str[15][15];
int visit[15][15];
int Move[4][2]={{0,1},{0,-1},{1,0},{-1,0}};
void dfs(int i,int j,int step)
{
    if(i==ei&&j==ej)
    {
        if(step==t)
            can=1;
        return;
    }
    if(step>t||can==1)
        return;
    visit[i][j]=1;
    for(int k=0;k<4;k++)
    {
        int ni=i+Move[k][0];
        int nj=j+Move[k][1];
        if(ni<0||ni>n||nj<0||nj>m)
            continue;
        if(str[ni][nj]=='.'&&visit[ni][nj]==0)
            dfs(ni,nj,step++);
    }
    visit[i][j]=0;
}
int main()
{
    while(cin>>n>>m>>t)
    {
        memset(visit,0,sizeof(visit));
        for(int i=0;i<n;i++)
            for(int j=0;j<m;j++)
            {
                cin>>str[i][j];
                if(str[i][j]=='S')
                {
                    si=i;
                    sj=j;
                }
                if(str[i][j]=='D')
                {
                    ei=i;
                    ej=j;
                }
            }
        if((t+abs(si-ei)+abs(sj-ej))%2)
            dfs(si,sj,0);
        if(can==1)
            cout<<"YES"<<endl;
        else
            cout<<"NO"<<endl;
    }
    return 0;
}
